// The computer's levels.
#ifndef NEUCHRE_OPPONENT_H
#define NEUCHRE_OPPONENT_H

#include "neuchre/game.h"

typedef enum { HUMAN, RANDOM, STEADY, EXPERT } Level;

// By level, and then NULL.
extern const char *const LEVEL_NAMES[];

// Returns a legal move. It depends on the arguments alone.
Move opponentMove(Level level, const Observation *seen, Rng rng);

// Words expert's move and its reason, and returns the move.
Move opponentHint(const Observation *seen, Rng rng,
                  char sentence[SENTENCE_SIZE]);

#endif
