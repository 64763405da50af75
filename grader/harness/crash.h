// Puts an untimely end into words. A sanitizer's finding fails the check at
// once, so this is left with the ends that no sanitizer sees.
#ifndef SUITE_CRASH_H
#define SUITE_CRASH_H

// Takes a status from waitpid, and the last loop that turned (the file is NULL
// if none did). Returns sentences such as "Yours divided by zero."
const char *suiteExplainEnd(int status, const char *loopFile, int loopLine);

#endif
