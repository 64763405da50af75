// Puts a submission and the course's headers in the folder where they are
// built.
#ifndef GRADER_STAGE_H
#define GRADER_STAGE_H

#include "grader/compile/program.h"
#include "grader/results/record.h"

// The folders for the course's headers, and for a student's copies of them.
#define OUR_HEADERS "course/"
#define OWN_HEADERS "your/"

// Includes all of ours. It stands in for a header that cannot be included.
#define SPARE_HEADER OUR_HEADERS "all.h"

// Copies them from the folder `files`, and notes what it mended on the way.
bool stageFiles(Program *program, const char *files, Record *record,
                Error *error);

#endif
