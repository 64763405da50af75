// The C compiler, and the flags that make any of them mark alike.
#ifndef GRADER_COMPILER_H
#define GRADER_COMPILER_H

#include "grader/folders.h"

typedef struct {
    List command; // the words of CC
    StrBuf name;  // as it gives it, with its version
    Path scratch; // for its temporary files

    const char *watching; // flags that make a student's faults show
    bool sanitized;       // whether those include the sanitizers
} Compiler;

#define NO_SANITIZERS                                                          \
    "The compiler has no sanitizers here, so a stray read or write may be "    \
    "missed."

// Tries out the compiler that the environment's CC names, in the work folder.
bool compilerOpen(Compiler *compiler, const char *work, Error *error);
void compilerClose(Compiler *compiler);

typedef enum {
    BUILT,
    REFUSED,    // the log says why
    TOO_COSTLY, // it ran out of its time or its memory
    TOOL_FAILED // no fault of the code's
} Built;

typedef struct {
    StrBuf output;
    StrBuf log; // its warnings and errors
} Printed;

// Runs it in the folder, or in ours if that is NULL, and frees the arguments.
// What it prints replaces *printed, unless that is NULL. Any failure fills in
// the error, which the caller uses if the fault proves not to be the student's.
Built compilerRun(const Compiler *compiler, const char *folder, List *arguments,
                  Printed *printed, Error *error);
void printedFree(Printed *printed);

#endif
