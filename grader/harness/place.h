// Finds the student's line that a crash is at. Looking up a line is slow, and
// most attempts are thrown away, so a reason holds addresses until it is
// written.
#ifndef SUITE_PLACE_H
#define SUITE_PLACE_H

#include <stdio.h>

enum { PLACE_SIZE = 200 };

// Returns text to put in a reason, which stands for the calls now running.
const char *suiteHere(void);

// Writes a reason. Each text from suiteHere becomes ", at deck.c line 31", or
// nothing if the line cannot be known.
void suiteWriteWithPlaces(const char *text, FILE *file);

#endif
