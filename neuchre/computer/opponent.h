// The computer's levels.
#ifndef NEUCHRE_OPPONENT_H
#define NEUCHRE_OPPONENT_H

#include "common/input/options.h"
#include "neuchre/round.h"

// A person, and then the levels from the weakest.
extern const Choice LEVELS[];

// Returns a legal move. It depends on the arguments alone.
Move opponentMove(const Choice *level, const Observation *seen, Rng rng);

#endif
