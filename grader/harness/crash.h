// Puts an untimely end into words.
#ifndef SUITE_CRASH_H
#define SUITE_CRASH_H

// Takes a status from waitpid, and the last loop that turned (the file is NULL
// if none did). Returns sentences such as "Yours used a NULL pointer, at deck.c
// line 31." It takes a sanitizer's report out of the output.
const char *suiteExplainEnd(int status, const char *loopFile, int loopLine);

// Returns ", at deck.c line 31" for the student's line that is running now, or
// nothing if that cannot be known.
const char *suiteHere(void);

#endif
