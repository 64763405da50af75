// What trump does to the cards. In Euchre the jack of trump, the right bower,
// is the highest card. The other jack of its colour, the left bower, is next,
// and is a trump for every purpose. Under the course's rules there are none.
#ifndef NEUCHRE_TRUMP_H
#define NEUCHRE_TRUMP_H

#include "neuchre/moves.h"

typedef struct {
    Suit suit;
    bool hasBowers;
} Trump;

enum { LEFT_BOWER = ACE + 1, RIGHT_BOWER }; // two more ranks

static inline Bits cardsNamed(Name name)
{
    const Bits nines = 0x041041; // every sixth card
    return nines << (name - NINE);
}

// Each is a set of one card, or is empty if there are no bowers.

static inline Bits rightBower(Trump trump)
{
    return trump.hasBowers ? cardsNamed(JACK) & cardsOfSuit(trump.suit) : 0;
}

static inline Bits leftBower(Trump trump)
{
    // The suits go red, black, black, red.
    return rightBower((Trump){(Suit)(DIAMONDS - trump.suit), trump.hasBowers});
}

// The cards that follow this suit.
static inline Bits suitInPlay(Suit suit, Trump trump)
{
    return suit == trump.suit ? cardsOfSuit(suit) | leftBower(trump)
                              : cardsOfSuit(suit) & ~leftBower(trump);
}

// The card as it plays: a bower is a trump above the ace. Given these, the
// course's functions play Euchre. The spare field keeps which card it is.
static inline Card cardInPlay(Move move, Trump trump)
{
    if (bitsHave(rightBower(trump), move)) {
        return (Card){(Name)RIGHT_BOWER, trump.suit, move};
    }
    if (bitsHave(leftBower(trump), move)) {
        return (Card){(Name)LEFT_BOWER, trump.suit, move};
    }
    return (Card){cardOf(move).name, suitOf(move), move};
}

// The card of least rank in a set that is not empty; of equals, the first.
static inline Move lowestCard(Bits set, Trump trump)
{
    Bits ordinary = set & ~leftBower(trump) & ~rightBower(trump);
    for (Name name = NINE; name <= ACE; name++) {
        if ((ordinary & cardsNamed(name)) != 0) {
            return bitsFirst(ordinary & cardsNamed(name));
        }
    }
    return bitsFirst((set & leftBower(trump)) != 0 ? leftBower(trump) : set);
}

#endif
