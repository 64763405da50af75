// Rewrites a preprocessed file so that a student's answer, ours and the checks
// can be one program, which behaves alike under every compiler. Every token
// stays on its line.
#ifndef GRADER_REWRITE_H
#define GRADER_REWRITE_H

#include "grader/compile/sources.h"

// Defines each course function foo as reference_foo. Calls to foo stay as they
// are: the suite defines foo, and chooses whose to run.
void rewriteReference(const Sources *sources, size_t file, StrBuf *out);

// Does the same with student_foo, and more:
// - Every other global name gets a prefix, so that it clashes with nothing.
// - The harness is told of each turn of a loop, each read of the input, each
//   bool without a value, and each function that ends without its own (see
//   harness/hooks.h).
// - As gcc allows, a declaration may follow a `case`, and a void function may
//   be called before it is declared.
// - What a definition's `omit` names is left out.
void rewriteStudent(const Sources *sources, size_t file, StrBuf *out);

// Adds a compiler's or a linker's text, with the names as the student has them.
void rewriteUndo(const char *text, StrBuf *out);

#endif
