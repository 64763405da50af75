// Tells the teacher how far the marking has come, and then how it went.
#ifndef GRADER_PROGRESS_H
#define GRADER_PROGRESS_H

#include "common/os/system.h"
#include "grader/grade.h"
#include "grader/results/results.h"

// Start with the first three filled in.
typedef struct {
    size_t count;
    size_t atOnce;
    Millis started;

    size_t done;
    Millis nextEstimate; // not before this
} Progress;

// Prints a line for a submission that is done, and now and then the time left.
void progressStep(Progress *progress, const char *result, Millis now);

// Prints the pass rates, what needs a person, and who lacks a style mark.
void progressEnd(const Progress *progress, const Grades *grades,
                 const Settings *settings);

#endif
