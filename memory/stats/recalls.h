// Measures forgetting: whether a player found a card that had been shown, by
// how many picks ago that was.
#ifndef MEMORY_RECALLS_H
#define MEMORY_RECALLS_H

#include "common/base/strbuf.h"
#include "memory/game.h"

enum { MAX_AGE = 64 }; // which stands for any older too

// Adds a number for each turn of that seat's whose first card had a mate that
// had been shown: "+3" if it was found after 3 picks, "-9" if missed after 9.
void recallsWrite(Deal deal, const MoveLog *log, int seat, StrBuf *out);

// The recalls of many games. Start from {0}.
typedef struct {
    long found[MAX_AGE + 1], missed[MAX_AGE + 1];
    long games, chances;
    int oldest; // the greatest age among them
} Curve;

// Adds a game, from the signed numbers in this text.
void curveAdd(Curve *curve, const char *recalls);

// Whether there are enough games and chances to tell anything.
bool curveIsTelling(const Curve *curve);

// The age up to which cards are found more often than they are missed. If it is
// curve->oldest, the true figure may be greater.
int curveSpan(const Curve *curve);

#endif
