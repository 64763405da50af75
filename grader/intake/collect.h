// Copies the files to mark out of one student's uploads.
#ifndef GRADER_INTAKE_COLLECT_H
#define GRADER_INTAKE_COLLECT_H

#include "grader/intake/intake.h"
#include "grader/intake/tree.h"

// The uploads come newest first. The student's folder must exist. Fills in the
// course, the troubles and the notes, and closes the uploads.
void collectFiles(Student *student, Node *const uploads[], size_t numUploads,
                  const Course *only, Unpacker *unpacker);

#endif
