// Marks a class.
#ifndef GRADER_GRADE_H
#define GRADER_GRADE_H

#include "grader/compile/suite.h"
#include "grader/intake/intake.h"

typedef struct {
    Path from; // or "" to mark nobody, and only apply the teacher's sheet
    IntakeAs as;
    const Course *only; // or NULL for any course
    Path rubric;        // or ""
    Path marks;         // the teacher's sheet, or ""
    bool update;
    size_t cores;

    Path out;   // the folder of results
    Path store; // of suites
    Path home;  // the folder grader/
    Path work;  // a new folder beside `out`, for this run alone
} Settings;

// Marks a class, or one submission, and writes the results.
bool gradeClass(const Settings *settings, Error *error);

#endif
