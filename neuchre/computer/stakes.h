// What a round is worth to a player, for each way in which it can end.
#ifndef NEUCHRE_STAKES_H
#define NEUCHRE_STAKES_H

#include "neuchre/round.h"

enum { CERTAIN = 1000000 }; // a chance is a whole number of millionths

typedef struct {
    // By whether the player is the maker, and by the tricks that it takes.
    int worth[2][NUM_CARDS_IN_HAND + 1];
} Stakes;

// For the player to move. In Euchre an ending is worth the chance of going on
// to win the game. Under the course's rules only winning the round counts.
Stakes stakesOf(const Observation *seen);

// Whether the tricks that are left can no longer change what the round is
// worth to the player to move.
bool isSettled(const Stakes *stakes, const Round *round);

#endif
