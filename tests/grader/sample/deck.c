#include <stdlib.h>

#include "a4.h"

Deck *createDeck(void)
{
    Deck *d = malloc(sizeof(Deck));
    d->topCard = -1;
    return d;
}

Deck *pushCardToDeck(Card *c, Deck *d)
{
    if (d->topCard != 23) {
        d->topCard++;
        d->cards[d->topCard] = c;
    }
    return d;
}

Card *peekAtTopCard(Deck *d)
{
    return d->topCard == -1 ? NULL : d->cards[d->topCard];
}

Card *popCardFromDeck(Deck *d)
{
    Card *top = peekAtTopCard(d);
    d->topCard -= top != NULL;
    return top;
}

int isDeckEmpty(Deck *d)
{
    return d->topCard == -1;
}

void destroyDeck(Deck *d)
{
    while (!isDeckEmpty(d)) {
        destroyCard(popCardFromDeck(d));
    }
    free(d);
}

Deck *populateDeck(void)
{
    Deck *d = createDeck();
    for (int i = 0; i < 24; i++) {
        pushCardToDeck(createCard((Suit)(i / 6), (Name)(9 + i % 6)), d);
    }
    return d;
}

void shuffle(Deck *d)
{
    for (int i = d->topCard; i > 0; i--) {
        int j = rand() % (i + 1);
        Card *temp = d->cards[i];
        d->cards[i] = d->cards[j];
        d->cards[j] = temp;
    }
}

void deal(Deck *d, Hand *p1, Hand *p2)
{
    for (int i = 0; i < 5; i++) {
        addCardToHand(popCardFromDeck(d), p1);
        addCardToHand(popCardFromDeck(d), p2);
    }
}
