// Rewrites a student's preprocessed file so that it, our answer and the checks
// can be one program, which behaves alike under every compiler.
#ifndef GRADER_REWRITE_H
#define GRADER_REWRITE_H

#include "grader/compile/sources.h"

#define STUDENT_PREFIX "student"
#define REFERENCE_PREFIX "reference"

// Adds the file, as far as the end of its first `count` definitions. Every
// token stays on its line.
// - Each course function foo is defined as student_foo. Calls to foo stay as
//   they are: the suite defines foo, and chooses whose to run.
// - Every other global name gets a prefix, so that it clashes with nothing.
// - The harness is told of each turn of a loop, each read of the input, each
//   bool without a value, and each function that ends without its own (see
//   harness/hooks.h).
// - As gcc allows, a declaration may follow a `case`, and a void function may
//   be called before it is declared.
void rewriteFile(const Sources *sources, size_t file, size_t count,
                 StrBuf *out);

// Adds a compiler's or a linker's text, with the names as the student has them.
void rewriteUndo(const char *text, StrBuf *out);

#endif
