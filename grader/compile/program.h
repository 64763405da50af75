// Builds a submission and the suite into one program, leaving out whatever of
// the student's does not compile.
#ifndef GRADER_PROGRAM_H
#define GRADER_PROGRAM_H

#include "grader/compile/sources.h"
#include "grader/compile/suite.h"

// Includes all the course's headers. It stands in for one that is not there.
#define SPARE_HEADER "course-headers.h"

// Start with the suite, the folder, and the trouble of each file that is not in
// the folder. The folder holds the other files and the course's headers.
typedef struct {
    const Suite *suite;
    const char *folder;
    bool isLaterSpelling;
    StrBuf trouble[MAX_COURSE_FILES]; // why a whole file cannot be used

    Sources sources;
    StrBuf texts[MAX_COURSE_FILES]; // preprocessed, in the usual spelling
    StrBuf logs[MAX_COURSE_FILES];  // what the compiler says of the originals
    StrBuf headerTrouble; // the first #include of a header that is not there
    StrBuf linkTrouble;   // why the course's own line would not link
    bool metLimit;        // the compiler did, so a person should look
    bool isLinked;        // so the folder now has the program "suite"
} Program;

// Each returns false only for a fault that is not the student's.
bool programCompile(Program *program, Error *error);
bool programLink(Program *program, Error *error);

void programFree(Program *program);

// The student's function, if it is in the program. If not, it returns NULL and
// adds the reason.
const Definition *programFind(const Program *program, const char *function,
                              StrBuf *reason);

#endif
