// Solves the play of a round exactly, with both hands face up.
#ifndef NEUCHRE_SOLVER_H
#define NEUCHRE_SOLVER_H

#include "neuchre/moves.h"

// The start of a trick.
typedef struct {
    Bits hands[NUM_SEATS];
    int tricks[NUM_SEATS];
    int leader;
    Suit trump;
    bool winnerLeads;
} OpenDeal;

// Each returns the seat that wins the round if both then play perfectly:
// from the start of the trick, after this lead from the leader's hand, or after
// these two cards.
int solveDeal(const OpenDeal *deal);
int solveLead(const OpenDeal *deal, Move led);
int solveTrick(const OpenDeal *deal, Move led, Move followed);

#endif
