// Solves the play of a round exactly, with both hands face up.
#ifndef NEUCHRE_SOLVER_H
#define NEUCHRE_SOLVER_H

#include "neuchre/trump.h"

// The start of a trick.
typedef struct {
    Bits hands[NUM_SEATS];
    int leader;
    Trump trump;
    bool winnerLeads;
} OpenDeal;

// Each returns how many more tricks the leader takes if both then play
// perfectly: from the start of the trick, after this lead, or after these two
// cards.
int solveDeal(const OpenDeal *deal);
int solveLead(const OpenDeal *deal, Move led);
int solveTrick(const OpenDeal *deal, Move led, Move followed);

#endif
