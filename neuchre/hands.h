// A game keeps each hand as a set, so that it can be copied. These lend one to
// the course's functions, which take a linked Hand.
#ifndef NEUCHRE_HANDS_H
#define NEUCHRE_HANDS_H

#include "neuchre/moves.h"

enum { MAX_HELD = NUM_CARDS_IN_HAND + 1 }; // the dealer's, before the discard

// Room for a Hand, its nodes and its cards.
typedef struct {
    Hand hand;
    CardNode nodes[MAX_HELD];
    Card cards[MAX_HELD];
} HandSpace;

// The hand lives in the space: it is neither added to nor destroyed.
Hand *handOf(Bits set, HandSpace *space);

Bits cardsIn(const Hand *hand);

// The cards that may be played after the one led, which may be NO_MOVE.
Bits legalCards(Bits set, Move led);

// Lists the cards in the order that a player sees. Returns how many.
int listHand(Bits set, Suit trump, Move cards[MAX_HELD]);

#endif
