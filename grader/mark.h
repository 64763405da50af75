// Marks one submission.
#ifndef GRADER_MARK_H
#define GRADER_MARK_H

#include "grader/compile/compile.h"

// `files` is the folder with the submission. For each of the course's files,
// `trouble` has NULL, or why it is not there. The work folder is made, used and
// removed. It adds to the record, and returns false only for a fault of ours.
bool markSubmission(const Suite *suite, const char *files,
                    char *const trouble[], const char *work, Record *record,
                    Error *error);

#endif
