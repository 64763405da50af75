// Rules of thumb: how steady plays, and what expert expects of an opponent.
#ifndef NEUCHRE_STEADY_H
#define NEUCHRE_STEADY_H

#include "neuchre/round.h"

// Whether the seat, with this hand, counts enough to take the turned-up suit.
bool steadyOrders(const Round *round, int seat, Bits hand);

// The best suit but the one turned down; or a pass, if allowed and it is weak.
Move steadyNames(const Round *round, int seat, Bits hand);

// The cheapest card.
Move steadyDiscards(Bits hand, Trump trump);

Move steadyMove(const Observation *seen);

#endif
