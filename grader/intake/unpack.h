// Takes one file out of a zip, with the system's unzip. No name from the zip
// reaches unzip or the disk, so a zip cannot write where it likes.
#ifndef GRADER_INTAKE_UNPACK_H
#define GRADER_INTAKE_UNPACK_H

#include "common/base/error.h"
#include "grader/intake/zip.h"

// Writes the entry to the file `to`, using the folder `work` on the way.
// Returns false, and leaves no file, if it cannot. The error is set only if
// the fault is not the zip's.
bool unpackEntry(const char *zip, const ZipEntry *entry, const char *to,
                 const char *work, Error *error);

#endif
