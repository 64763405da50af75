// Finds the functions and the global variables that a preprocessed file
// defines. It needs only matched brackets, so the file need not compile.
#ifndef GRADER_OUTLINE_H
#define GRADER_OUTLINE_H

#include "common/base/strbuf.h"
#include "grader/compile/tokens.h"

// How much of a function that does not compile is left out.
typedef enum { OMIT_NOTHING, OMIT_BODY, OMIT_ALL } Omit;

typedef struct {
    const Token *name;
    bool isStatic;
    bool isTentative; // a variable with no value, which other files may share

    // A void function that is called before it is declared. gcc allows that.
    bool isCalledEarly;

    // These are NULL for a variable.
    const Token *start; // of the type before the name
    const Token *open;  // the braces of the body
    const Token *close;

    Omit omit;
    StrBuf error; // why, if anything is left out
} Definition;

typedef struct {
    const char *text;
    Tokens tokens;
    Definition *definitions;
    size_t count;
    const Token *unclosed; // the name of a function that never ends, or NULL
} Outline;

// The text must outlast the outline. System headers are passed over.
Outline outlineMake(const char *text);
void outlineFree(Outline *outline);

// Both return NULL if there is none.
Definition *outlineFind(const Outline *outline, const Token *name);
Definition *outlineFindFunction(const Outline *outline, const char *name);

bool definitionReturnsValue(const Definition *function);

// Whether the body does nothing, but perhaps print one fixed text, or return 0
// or NULL.
bool definitionIsEmpty(const Definition *function);

#endif
