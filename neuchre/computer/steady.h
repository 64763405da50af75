// Rules of thumb: how steady plays, and what expert expects of an opponent.
#ifndef NEUCHRE_STEADY_H
#define NEUCHRE_STEADY_H

#include "neuchre/game.h"

// Whether the count of trumps and aces is enough to take the turned-up suit.
bool steadyOrders(Bits hand, Move turnedUp, bool deals);

// The best suit but the one turned down; or a pass, if allowed and it is weak.
Move steadyNames(Bits hand, Move turnedDown, bool deals);

// The cheapest card.
Move steadyDiscards(Bits hand, Suit trump);

Move steadyMove(const Observation *seen);

// Puts the cards into a real hand, which the caller destroys. They are kept in
// the array.
Hand *handOf(Bits set, Card cards[NUM_CARDS_IN_HAND + 1]);

#endif
