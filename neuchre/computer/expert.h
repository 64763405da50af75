// Chooses by imagining many hands for the other player, and solving each.
#ifndef NEUCHRE_EXPERT_H
#define NEUCHRE_EXPERT_H

#include "neuchre/computer/stakes.h"

typedef struct {
    Move move;
    int percent;     // of the imagined deals, in how many it wins the round
    int callPercent; // the same for the safest call, if one is open
} Verdict;

// Chooses the move that is worth most, on average, by these stakes.
Verdict expertChoose(const Observation *seen, const Stakes *stakes, Rng *rng);

#endif
