// A game's mistakes. A pair that a player misses on several turns is one.
#ifndef MEMORY_MISTAKES_H
#define MEMORY_MISTAKES_H

#include "memory/review/analysis.h"

typedef struct {
    int seat;
    int turn;      // the worst of its turns; of equals, the first
    double cost;   // of that turn, or 0 if it was too small to show
    bool lostGame; // by that turn, which makes it the worst of all
    Bits pair;     // the two places that it passed over; none for a poor choice
    int times;     // on how many turns the pair was forgotten
    int takenOn;   // the turn on which the pair was won, or 0
} Mistake;

typedef struct {
    int count;
    Mistake *list; // the worst first: by cost, by times, and then by turn
} Mistakes;

// The mistakes of a set of seats.
Mistakes mistakesOf(const Analysis *analysis, Bits seats);
void mistakesFree(Mistakes *mistakes);

// How many pairs that seat forgot.
int pairsForgottenBy(const Analysis *analysis, int seat);

#endif
