// The rules of a trick as a rule book gives them, sharing no code with the
// game's, so that the tests have something to hold it to.
#ifndef TESTS_NEUCHRE_RULEBOOK_H
#define TESTS_NEUCHRE_RULEBOOK_H

#include "neuchre/trump.h"

static inline bool isRed(Suit suit)
{
    return suit == HEARTS || suit == DIAMONDS;
}

static inline bool isBower(Move card, Trump trump)
{
    return trump.hasBowers && cardOf(card).name == JACK &&
           isRed(suitOf(card)) == isRed(trump.suit);
}

static inline Suit bookSuit(Move card, Trump trump)
{
    return isBower(card, trump) ? trump.suit : suitOf(card);
}

static inline bool bookAllows(Bits hand, Move led, Move card, Trump trump)
{
    bool couldFollow = false;
    for (; hand != 0; hand = bitsRest(hand)) {
        couldFollow |= bookSuit(bitsFirst(hand), trump) == bookSuit(led, trump);
    }
    return !couldFollow || bookSuit(card, trump) == bookSuit(led, trump);
}

// Of two cards in a trick, the one with more power takes it.
static inline int bookPower(Move card, Move led, Trump trump)
{
    int rank = (int)cardOf(card).name;
    if (isBower(card, trump)) {
        return suitOf(card) == trump.suit ? 300 : 200;
    }
    if (suitOf(card) == trump.suit) {
        return 100 + rank;
    }
    return suitOf(card) == bookSuit(led, trump) ? rank : 0;
}

static inline bool bookBeats(Move card, Move led, Trump trump)
{
    return bookPower(card, led, trump) > bookPower(led, led, trump);
}

#endif
