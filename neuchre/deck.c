// The deck as a stack in an array.
#include "a4.h"

Deck *createDeck(void)
{
    Deck *deck = a4_allocate(sizeof *deck);
    deck->topCard = -1;
    return deck;
}

Deck *pushCardToDeck(Card *card, Deck *deck)
{
    if (deck->topCard < NUM_CARDS_IN_DECK - 1) {
        deck->cards[++deck->topCard] = card;
    }
    return deck;
}

Card *peekAtTopCard(Deck *deck)
{
    return isDeckEmpty(deck) ? NULL : deck->cards[deck->topCard];
}

Card *popCardFromDeck(Deck *deck)
{
    return isDeckEmpty(deck) ? NULL : deck->cards[deck->topCard--];
}

int isDeckEmpty(Deck *deck)
{
    return deck->topCard < 0;
}
