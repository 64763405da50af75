// Chooses by imagining many hands for the other player, and solving each.
#ifndef NEUCHRE_EXPERT_H
#define NEUCHRE_EXPERT_H

#include "neuchre/round.h"

typedef struct {
    Move move;
    int percent;     // of the imagined deals, in how many it wins the round
    int callPercent; // the same for the safest call, if one is open
} Verdict;

Verdict expertChoose(const Observation *seen, Rng *rng);

#endif
