// Lines of text that are safe to print, kept with a '\n' between them.
#ifndef GRADER_TEXT_H
#define GRADER_TEXT_H

#include <stdbool.h>

#include "common/base/strbuf.h"

// Adds each line of the text. Control codes and bad bytes become '?'.
void textAdd(StrBuf *lines, const char *format, ...) PRINTF_LIKE(2);

// Replaces the lines with this text, in the same way.
void textSet(StrBuf *lines, const char *text);

// Adds the lines to a report, each after the margin and with its '\n'.
void textIndent(const StrBuf *lines, const char *margin, StrBuf *out);

// The text, or "" if nothing was ever added.
const char *textOf(const StrBuf *lines);

// Ends the first line of *text, and steps over it. Returns NULL at the end.
char *textCutLine(char **text);

// Whether the two are the same but for the case of their ASCII letters.
bool textIsAlike(const char *a, const char *b);

// Whether the text ends so, in any case.
bool textHasEnding(const char *text, const char *ending);

#endif
