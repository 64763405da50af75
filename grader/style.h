// Finds a student's lines that are over 80 columns. A character is one column,
// and a tab goes on to the next multiple of four.
#ifndef GRADER_STYLE_H
#define GRADER_STYLE_H

#include "grader/text.h"

// Start from {0}.
typedef struct {
    long count;
    StrBuf first; // where the first three are
} LongLines;

void styleFindLongLines(const char *file, const char *code, LongLines *found);

// Adds the count and the first three, if there are any, and frees them.
void styleReport(LongLines *found, StrBuf *lines);

#endif
