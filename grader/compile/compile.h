// Builds a student's C and our checks into one program.
#ifndef GRADER_COMPILE_H
#define GRADER_COMPILE_H

#include "grader/compile/code.h"
#include "grader/results/record.h"

// --- compiler.c: The C compiler, and the flags that make any of them mark
// alike.

typedef struct {
    const char *command; // as CC has it
    Path name;           // as it gives it, with its version
    const char *scratch; // for its temporary files

    const char *watching; // flags that make a student's faults show
    bool sanitized;       // whether those include the sanitizers
} Compiler;

#define NO_SANITIZERS                                                          \
    "The compiler has no sanitizers here, so a stray read or write may be "    \
    "missed."

// Tries out the compiler that the environment's CC names, in the work folder.
bool compilerOpen(Compiler *compiler, const char *work, Error *error);

typedef enum {
    BUILT,
    REFUSED,    // the log says why
    TOO_COSTLY, // it ran out of its time or its memory
    TOOL_FAILED // no fault of the code's
} Built;

// Runs it in the folder, or in ours if that is NULL, and frees the arguments.
// What it prints replaces *said, unless that is NULL. Any failure fills in the
// error, which the caller uses if the fault proves not to be the student's.
Built compilerRun(const Compiler *compiler, const char *folder, List arguments,
                  Exit *said, Error *error);

// --- suite.c: What every submission to a course is linked with: the harness,
// the checks, the files that the course supplies, and our answer if it is here.

// Start with the first three filled in.
typedef struct {
    const Course *course;
    const Compiler *compiler;
    const char *home; // the folder grader/, as an absolute path

    Path object; // all of it, as one object file
} Suite;

// Finds the suite in the store, or else builds it there. The store holds a file
// for each compiler and each state of the sources.
bool suiteOpen(Suite *suite, const char *store, Error *error);

// --- program.c: Builds a submission and the suite into one program. Whatever
// of the student's does not compile is left out, so it costs just what a
// missing part would.

// The folders of headers, inside the program's. A spare one stands in for a
// header that is not there, so that the mistake does not cost a whole file.
#define OUR_HEADERS "course/"
#define OWN_HEADERS "your/" // the student's copies of the course's
#define SPARE_HEADERS "spare/1/2/3/"
#define FREE_HEADERS "free/1/2/3/" // spares for a supplied file
enum { SPARE_DEPTH = 3 };          // how many times an
// Start with the first four, and the trouble of each file that the student
// should have handed in and did not.
typedef struct {
    const Suite *suite;
    const char *folder;
    Record *record; // for notes about the files
    Error *error;

    bool isCompiled[MAX_COURSE_FILES]; // or is still to be
    StrBuf trouble[MAX_COURSE_FILES];  // why a whole file cannot be used

    // The first mistake in a file that is no function's own, and that would
    // stop the course's line from building the game.
    StrBuf obstacles[MAX_COURSE_FILES];

    Sources sources;
    StrBuf texts[MAX_COURSE_FILES]; // preprocessed, in the usual spelling
    StrBuf logs[MAX_COURSE_FILES];  // what the compiler says of the originals
    Exit said;                      // in the compiler's latest run
    bool metLimit;                  // the compiler did, so a person should look
    bool isLinked;                  // so the folder now has the program "suite"
} Program;

// The three steps, which return false only for a fault that is not the
// student's. The first reads the folder `files`.
bool programStage(Program *program, const char *files);
bool programCompile(Program *program);
bool programLink(Program *program);

void programFree(Program *program);

// The student's function, if it compiled. If not, it returns NULL and adds the
// reason.
const Definition *programFind(const Program *program, const char *function,
                              StrBuf *reason);

#endif
