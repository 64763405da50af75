// Runs a submission's program, and reads what the checks found.
#ifndef GRADER_VERDICTS_H
#define GRADER_VERDICTS_H

#include "grader/results/record.h"

// Runs the program "suite" in the folder, and fills in the record's marks and
// script. Returns false unless every item got a verdict.
bool verdictsCollect(const char *folder, Record *record, Error *error);

#endif
