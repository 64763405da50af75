// The results of a simulation, in constant memory.
#ifndef COMMON_TALLY_H
#define COMMON_TALLY_H

#include <stdbool.h>
#include <stdint.h>

#include "common/os/system.h"

typedef enum { P1_WON, P2_WON, TIED, PLAYED_ALONE, NUM_OUTCOMES } Outcome;

// Start from {0}.
typedef struct {
    long games;
    long outcomes[NUM_OUTCOMES];
    int64_t turns; // stays 0 in a game that does not count them
    Millis reportedAt;
    bool progressShown;
} Tally;

// The outcome of a game in which Player 1 is ahead by this much.
Outcome outcomeOfLead(int lead);

void tallyAdd(Tally *tally, Outcome outcome, long turns);

// Keeps a count of a long run on standard error, if that is a terminal, and
// wipes it when the run is done.
void tallyShowProgress(Tally *tally, long wanted);

// Prints "name: value" lines for at least one game.
void tallyPrint(const Tally *tally);

#endif
