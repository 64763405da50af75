// The deck as a stack in a linked list. It stands in for deck.c. A hand is
// already a list of CardNodes that grows at the front, so it keeps one.
#define DECK_AS_LIST
#include "a4.h"

struct deck {
    Hand pile; // its first card is the top
};

Deck *createDeck(void)
{
    return a4_allocate(sizeof(Deck));
}

Deck *pushCardToDeck(Card *card, Deck *deck)
{
    if (deck->pile.num_cards_in_hand < NUM_CARDS_IN_DECK) {
        addCardToHand(card, &deck->pile);
    }
    return deck;
}

Card *peekAtTopCard(Deck *deck)
{
    return isDeckEmpty(deck) ? NULL : deck->pile.firstCard->thisCard;
}

Card *popCardFromDeck(Deck *deck)
{
    return removeCardFromHand(peekAtTopCard(deck), &deck->pile);
}

int isDeckEmpty(Deck *deck)
{
    return isHandEmpty(&deck->pile);
}
