// The deck, a stack of cards. a4.h says what each function must do.
#include <stdio.h>
#include <stdlib.h>

#include "a4.h"

Deck *createDeck(void)
{
    // TODO
    return NULL;
}

Deck *pushCardToDeck(Card *card, Deck *deck)
{
    // TODO
    return NULL;
}

Card *peekAtTopCard(Deck *deck)
{
    // TODO
    return NULL;
}

Card *popCardFromDeck(Deck *deck)
{
    // TODO
    return NULL;
}

int isDeckEmpty(Deck *deck)
{
    // TODO
    return 0;
}

void destroyDeck(Deck *deck)
{
    // TODO
}

Deck *populateDeck(void)
{
    // TODO
    return NULL;
}

void shuffle(Deck *deck)
{
    // TODO
}

void deal(Deck *deck, Hand *p1, Hand *p2)
{
    // TODO
}
