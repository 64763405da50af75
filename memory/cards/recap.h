// The list of a word game's pairs, for its end.
#ifndef MEMORY_RECAP_H
#define MEMORY_RECAP_H

#include "memory/options.h"

// A pair was missed if a person had been shown both its cards, and still did
// not match them. Those come first, from the one that was missed most often.
typedef struct {
    int count;
    int numMissed;
    int values[MAX_PAIRS]; // for cardTextId
} Recap;

// The session must be a finished word game.
Recap recapMake(const Session *session);

// Adds a line for each pair, such as "  dog = le chien", under headings.
void recapWrite(const Session *session, StrBuf *out);

#endif
