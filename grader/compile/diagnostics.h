// Quotes a compiler's error for a student. No mark depends on what it finds.
#ifndef GRADER_DIAGNOSTICS_H
#define GRADER_DIAGNOSTICS_H

#include "grader/compile/outline.h"

// Adds " At main.c line 3 the compiler says: ...", and a hint if the compiler's
// words need one. It takes the log's first error on the lines of that
// definition, or anywhere if that is NULL. Returns false if there is none.
bool diagnosticQuote(const char *log, const Definition *part, StrBuf *out);

#endif
