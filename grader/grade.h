// The two things that the grader does, and their settings.
#ifndef GRADER_GRADE_H
#define GRADER_GRADE_H

#include "grader/compile/suite.h"
#include "grader/intake/intake.h"

typedef struct {
    Path from;
    IntakeAs as;
    const Course *only; // or NULL for any course
    Path rubric;        // or ""
    bool update;
    bool strict;
    size_t cores;

    Path out;   // the folder of results
    Path store; // of suites
    Path home;  // the folder grader/
    Path work;  // a new folder beside `out`, for this run alone
} Settings;

// Exit statuses.
enum {
    STATUS_FAILED = 1,  // a check of one submission found a fault
    STATUS_ERROR = 2,   // the grader could not do its job
    STATUS_ADVISED = 3, // a strict check found only what costs no mark
    STATUS_INTERRUPTED = 130
};

// Marks a class, or one submission, and writes the results.
bool gradeClass(const Settings *settings, Error *error);

// Marks the files in the folder `from` where they are, and prints the marks.
// Returns an exit status.
int gradeInPlace(const Settings *settings, Error *error);

#endif
