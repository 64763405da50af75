// Tells the teacher how far the marking has come, and how long is left.
#ifndef GRADER_PROGRESS_H
#define GRADER_PROGRESS_H

#include "common/base/strbuf.h"
#include "common/os/system.h"

// Start with the first three filled in.
typedef struct {
    size_t count;
    size_t atOnce;
    Millis started;

    size_t done;
    Millis nextEstimate; // not before this
} Progress;

// Adds a line for a submission that is done, and now and then one more with the
// time that is left.
void progressStep(Progress *progress, const char *result, Millis now,
                  StrBuf *out);

// Adds "40 seconds" or "3 minutes".
void progressSayTime(Millis time, StrBuf *out);

#endif
