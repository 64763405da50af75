// Puts an untimely end into words.
#ifndef SUITE_CRASH_H
#define SUITE_CRASH_H

// Takes a status from waitpid, and all that the process printed, which may end
// with a sanitizer's report. Returns a clause: "it used memory after...".
const char *suiteExplainEnd(int status, const char *output);

#endif
