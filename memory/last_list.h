// The files of pairs that were played at a terminal, the latest first, and how
// each of them is to be read.
#ifndef MEMORY_LAST_LIST_H
#define MEMORY_LAST_LIST_H

#include "memory/options.h"

enum { RECENT_LISTS = 4, NEVER_SHOWN = -1 };

// Sets --cards, and the options for reading it, to a remembered file. Age 0 is
// the latest. Returns false if there are not so many.
bool lastListRecall(Options *options, int age);

// Fills in the columns and the heading that were last chosen for the file of
// --cards, unless the options choose their own. Returns how many of its rows
// were left out when the table last showed them, or NEVER_SHOWN.
long lastListApply(Options *options);

// Remembers the file of --cards as the latest, or warns that it cannot.
void lastListKeep(const Options *options, long leftOut);

// The name of the list of --cards, without its folders.
const char *listTitle(const Options *options);

#endif
