// Reads what a compiler or a linker printed.
#ifndef GRADER_DIAGNOSTICS_H
#define GRADER_DIAGNOSTICS_H

#include "grader/compile/outline.h"
#include "grader/list.h"

// Its pointers lead into the log.
typedef struct {
    Token file;
    long line;
    Token message;
} Diagnostic;

// Finds the first error that has a file and a line, in that function unless it
// is NULL. A quoted line of the source is never taken for one.
bool diagnosticFind(const char *log, const Definition *function,
                    Diagnostic *found);

bool diagnosticIsIn(const Diagnostic *diagnostic, const Definition *function);

bool diagnosticLacksHeader(const Diagnostic *diagnostic);

// Adds ". " and what to do, if the compiler's words would not tell a student.
void diagnosticAddHint(const Diagnostic *diagnostic, StrBuf *out);

// Adds the names that the linker could not find.
void diagnosticListUndefined(const char *log, List *names);

#endif
