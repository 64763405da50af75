// Marks one folder where it stands, and prints the marks. This is what a
// student's `make test` runs, both in this project and in a kit.
#ifndef GRADER_IN_PLACE_H
#define GRADER_IN_PLACE_H

#include "common/base/error.h"
#include "grader/course.h"

// Exit statuses.
enum {
    STATUS_FAILED = 1,  // a check of one submission found a fault
    STATUS_ERROR = 2,   // the grader could not do its job
    STATUS_ADVISED = 3, // a strict check found only what costs no mark
    STATUS_INTERRUPTED = 130
};

typedef struct {
    const Course *course;
    const char *folder; // which holds the student's files
    const char *only;   // the one item to check, or "" for all of them
    bool strict;        // whether advice gives STATUS_ADVISED

    const char *home;  // the folder grader/, as an absolute path
    const char *store; // where built checks are kept
    const char *work;  // an empty folder, as an absolute path
} InPlace;

// Returns an exit status.
int gradeInPlace(const InPlace *job, Error *error);

#endif
