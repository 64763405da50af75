// Rules of thumb: how steady plays, and what expert expects of an opponent.
#ifndef NEUCHRE_STEADY_H
#define NEUCHRE_STEADY_H

#include "neuchre/round.h"

// Whether the count of trumps and aces is enough to take the turned-up suit.
bool steadyOrders(Bits hand, Move turnedUp, bool deals);

// The best suit but the one turned down; or a pass, if allowed and it is weak.
Move steadyNames(Bits hand, Move turnedDown, bool deals);

// The cheapest card.
Move steadyDiscards(Bits hand, Suit trump);

Move steadyMove(const Observation *seen);

#endif
