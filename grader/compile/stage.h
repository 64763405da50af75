// Sets a student's files out beside the course's headers, ready to compile.
#ifndef GRADER_STAGE_H
#define GRADER_STAGE_H

#include "grader/compile/program.h"
#include "grader/results/record.h"

// Copies each file that has no trouble from `files` to the program's folder,
// and finds which spelling they use. The record gets the notes on their style.
bool stageFiles(Program *program, const char *files, Record *record,
                Error *error);

#endif
