// Follows main as it plays a script, and compares each turn with the script's.
// Output belongs to a turn by how much input had been read when it was printed.
#ifndef SUITE_MEMORY_TURNS_H
#define SUITE_MEMORY_TURNS_H

#include "script.h"

enum { TRANSCRIPT_SIZE = 2 << 20 };

// What a game leaves for the check, however it ends.
typedef struct {
    char text[TRANSCRIPT_SIZE];
    size_t length;
    size_t ending;     // where the text after the last pick starts
    bool isQuoted;     // whether a failure has quoted its own part of the text
    bool isUnread;     // whether its reads were hidden, so no turn was followed
    bool wantsMore;    // whether it went on reading after the script's end
    int nodesLeft;     // in the piles, at the end
    bool mayLackCards; // set beforehand, if a turn need not show its cards
    bool lacksCards;   // whether some turn did not show them
} Transcript;

// Runs main on the script, and passes or fails.
void suitePlay(const Script *toPlay, Transcript *record) SUITE_ENDS;

#endif
