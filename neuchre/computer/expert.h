// Chooses by imagining many hands for the other player, and solving each.
#ifndef NEUCHRE_EXPERT_H
#define NEUCHRE_EXPERT_H

#include "neuchre/computer/stakes.h"

// The percentages are of the imagined deals.
typedef struct {
    Move move;
    Move later;  // after a pass: the suit that it hopes to name, or a pass
    int percent; // it wins the round
    int euchrePercent; // it wins the round, and the other player is the maker
    int callPercent;   // the safest call that is open would win the round
} Verdict;

// Chooses the move that is worth most, on average, by these stakes.
Verdict expertChoose(const Observation *seen, const Stakes *stakes, Rng *rng);

#endif
