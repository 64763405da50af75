// What every submission to a course is linked with: the harness, the checks,
// the files that the course supplies, and our answer if it is here.
#ifndef GRADER_SUITE_H
#define GRADER_SUITE_H

#include "grader/compile/compiler.h"
#include "grader/course.h"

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

// Adds the C for the lists in harness.h, our answer, and each function as one
// that calls the student's or ours. A course's checks may define one of those
// themselves, to watch it. Both lists hold paths.
bool suiteWriteTable(const Course *course, const List *headers,
                     const List *references, StrBuf *out, Error *error);

#endif
