// Decides whether a download is one student's work or a class's.
#ifndef GRADER_INTAKE_LAYOUT_H
#define GRADER_INTAKE_LAYOUT_H

#include "grader/intake/intake.h"
#include "grader/intake/tree.h"

// Returns the open container whose children are the students' uploads, which
// may be below the root. Returns NULL if the root is one student's, or else
// with the unpacker's error set.
Node *findClass(Node *root, const IntakeRequest *request, Unpacker *unpacker);

// Whether a course site named all the work in the open container, and for
// several students.
bool isSiteDownload(const Node *container);

#endif
