// Reads a student's file as plain lines: their lengths and their #includes.
#ifndef GRADER_STYLE_H
#define GRADER_STYLE_H

#include "grader/list.h"
#include "grader/text.h"

// Adds a line for each line of the code that is over 80 columns. A character is
// one column, and a tab goes on to the next multiple of four.
void styleListLongLines(const char *file, const char *code, StrBuf *lines);

// Adds each name by which the code includes this header in the wrong case.
void styleListMiscasedIncludes(const char *header, const char *code,
                               List *names);

// Changes the name in the #include on that line. False if there is none.
bool styleReplaceInclude(StrBuf *code, long line, const char *header);

#endif
