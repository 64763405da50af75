// Copies a preprocessed file a token at a time, giving names their prefixes.
#ifndef GRADER_WRITER_H
#define GRADER_WRITER_H

#include "grader/compile/sources.h"

#define STUDENT_PREFIX "student"
#define REFERENCE_PREFIX "reference"

typedef struct {
    const Sources *sources;
    size_t file;
    bool isStudent;
    const char *copied; // how far the text has been dealt with
    StrBuf *out;

    // The function that is being written.
    const Definition *function;
    const char *prefix; // for its name, if it is marked
    bool hasResult;
} Writer;

// Writes the blanks and line markers that come before the token.
void writerReach(Writer *writer, const Token *token);

// Leaves these tokens out, but keeps their lines.
void writerSkip(Writer *writer, const Token *from, const Token *to);

// As sourcesFindOwner, for any token. Our own helpers have no owner.
size_t writerFindOwner(const Writer *writer, const Token *token);

// Writes the token here, with its prefix if it has one.
void writerPutName(Writer *writer, const Token *token);

// Does that in the token's own place.
void writerCopy(Writer *writer, const Token *token);

#endif
