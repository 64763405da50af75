// Writes the C that gives the harness a course's table, so that the table in
// course.c is the only list of a course's functions.
#ifndef GRADER_TABLE_H
#define GRADER_TABLE_H

#include "grader/compile/program.h"

// Adds what is the same for every submission: suiteFiles, suiteChecks, our
// answer, and each function as one that calls the student's or ours. A course's
// checks may define one of those themselves, to watch it. The lists have paths.
bool tableOfCourse(const Course *course, const List *headers,
                   const List *references, StrBuf *out, Error *error);

// Adds the table of harness/functions.h.
void tableOfProgram(const Program *program, StrBuf *out);

#endif
