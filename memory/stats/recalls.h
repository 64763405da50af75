// Measures forgetting: whether a player found a card that had been shown, by
// how many picks ago that was.
#ifndef MEMORY_RECALLS_H
#define MEMORY_RECALLS_H

#include "common/storage/history.h"
#include "memory/game.h"

// Every turn of that seat's whose first card had a mate that had been shown.
Recalls recallsOf(Deal deal, const MoveLog *log, int seat);

// The recalls of many games. Start from {0}.
typedef struct {
    long found[MAX_AGE + 1], missed[MAX_AGE + 1];
    long games, chances;
    int oldest; // the greatest age among them
} Curve;

void curveAdd(Curve *curve, const Recalls *recalls);

// Whether there are enough games and chances to tell anything.
bool curveIsTelling(const Curve *curve);

// The age up to which cards are found more often than they are missed. If it is
// curve->oldest, the true figure may be greater.
int curveSpan(const Curve *curve);

#endif
