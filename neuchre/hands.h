// A game keeps each hand as a set, so that it can be copied. These put such
// sets to the course's functions, which take a linked Hand.
#ifndef NEUCHRE_HANDS_H
#define NEUCHRE_HANDS_H

#include "neuchre/round.h"

enum { MAX_HELD = NUM_CARDS_IN_HAND + 1 }; // the dealer's, before the discard

// The cards of a hand that the course's deck dealt.
Bits cardsIn(const Hand *hand);

// The cards that may be played after the one led, which may be NO_MOVE.
Bits legalCards(Bits set, Move led, Trump trump);

// Whether the card that follows takes the trick.
bool beats(Move followed, Move led, Trump trump);

// The card that getBestMove chooses. The one led may be NO_MOVE.
Move bestCard(Bits set, Move led, Trump trump);

// Each lists the cards and returns how many: in sortHand's order, by which the
// text game numbers them; suit by suit, trump first, as a player holds them; or
// shuffled with rand().
int listHand(Bits set, Trump trump, Move cards[]);
int listBySuit(Bits set, const Round *round, Move cards[MAX_HELD]);
int listShuffled(Bits set, Trump trump, Move cards[MAX_HELD]);

#endif
