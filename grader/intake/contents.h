// Turns a zip's flat list of paths into a tree.
#ifndef GRADER_INTAKE_CONTENTS_H
#define GRADER_INTAKE_CONTENTS_H

#include "grader/intake/node.h"

// Gives a zip that has a path on the disk all that is in it, or its trouble.
void readZipContents(Node *zip);

#endif
