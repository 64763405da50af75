// Builds a submission and the suite into one program. Whatever of the student's
// does not compile is left out, so it costs just what a missing part would.
#ifndef GRADER_PROGRAM_H
#define GRADER_PROGRAM_H

#include "grader/compile/sources.h"
#include "grader/compile/suite.h"
#include "grader/results/record.h"

// The folders of headers, inside the program's. A spare one stands in for a
// header that is not there, so that the mistake does not cost a whole file.
#define OUR_HEADERS "course/"
#define OWN_HEADERS "your/" // the student's copies of the course's
#define SPARE_HEADERS "spare/1/2/3/"
#define FREE_HEADERS "free/1/2/3/" // spares for a supplied file
enum { SPARE_DEPTH = 3 }; // how many times an #include may go up from those

// Start with the suite, the folder, and the trouble of each file that the
// student should have handed in and did not.
typedef struct {
    const Suite *suite;
    const char *folder;
    bool isCompiled[MAX_COURSE_FILES]; // or is still to be
    StrBuf trouble[MAX_COURSE_FILES];  // why a whole file cannot be used

    // The first mistake in a file that is no function's own, and that would
    // stop the course's line from building the game.
    StrBuf obstacles[MAX_COURSE_FILES];

    Sources sources;
    StrBuf texts[MAX_COURSE_FILES]; // preprocessed, in the usual spelling
    StrBuf logs[MAX_COURSE_FILES];  // what the compiler says of the originals
    bool metLimit;                  // the compiler did, so a person should look
    bool isLinked;                  // so the folder now has the program "suite"
} Program;

// The three steps, which return false only for a fault that is not the
// student's. The first reads the folder `files`.
bool programStage(Program *program, const char *files, Record *record,
                  Error *error);
bool programCompile(Program *program, Error *error);
bool programLink(Program *program, Error *error);

void programFree(Program *program);

// The student's function, if it compiled. If not, it returns NULL and adds the
// reason.
const Definition *programFind(const Program *program, const char *function,
                              StrBuf *reason);

#endif
