// The file of pairs that was last played, which the menu offers again.
#ifndef MEMORY_LAST_LIST_H
#define MEMORY_LAST_LIST_H

#include "memory/options.h"

// Remembers the file that --cards names. If it cannot, the menu just does not
// offer it.
void lastListKeep(const Options *options);

// Sets --cards to that file, or returns false if none is remembered.
bool lastListRecall(Options *options);

#endif
