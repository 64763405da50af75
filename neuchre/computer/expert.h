// Chooses by imagining many hands for the other player, and solving each.
#ifndef NEUCHRE_EXPERT_H
#define NEUCHRE_EXPERT_H

#include "neuchre/round.h"

typedef struct {
    Move move;
    int percent; // of the imagined deals, how many it wins
} Verdict;

Verdict expertChoose(const Observation *seen, Rng *rng);

#endif
