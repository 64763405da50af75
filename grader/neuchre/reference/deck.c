// The files of this folder stand in for the functions in which a student has a
// fault. A student never sees them.
#include <stdlib.h>

#include "a4.h"

enum { NUM_NAMES = ACE - NINE + 1 };

Deck *createDeck(void)
{
    Deck *made = malloc(sizeof *made);
    if (made != NULL) {
        *made = (Deck){.topCard = -1};
    }
    return made;
}

Deck *pushCardToDeck(Card *card, Deck *deck)
{
    if (deck->topCard + 1 < NUM_CARDS_IN_DECK) {
        deck->topCard += 1;
        deck->cards[deck->topCard] = card;
    }
    return deck;
}

Card *peekAtTopCard(Deck *deck)
{
    return deck->topCard >= 0 ? deck->cards[deck->topCard] : NULL;
}

Card *popCardFromDeck(Deck *deck)
{
    Card *taken = peekAtTopCard(deck);
    if (taken != NULL) {
        deck->cards[deck->topCard--] = NULL;
    }
    return taken;
}

int isDeckEmpty(Deck *deck)
{
    return deck->topCard == -1;
}

void destroyDeck(Deck *deck)
{
    for (int n = deck->topCard; n >= 0; n--) {
        free(deck->cards[n]);
    }
    free(deck);
}

Deck *populateDeck(void)
{
    Deck *full = createDeck();
    for (int n = 0; n < NUM_CARDS_IN_DECK; n++) {
        pushCardToDeck(
            createCard((Suit)(n / NUM_NAMES), (Name)(NINE + n % NUM_NAMES)),
            full);
    }
    return full;
}

void shuffle(Deck *deck)
{
    for (int n = 1; n <= deck->topCard; n++) {
        Card **drawn = &deck->cards[rand() % (n + 1)];
        Card *held = deck->cards[n];
        deck->cards[n] = *drawn;
        *drawn = held;
    }
}

void deal(Deck *deck, Hand *p1, Hand *p2)
{
    for (int round = 0; round < NUM_CARDS_IN_HAND; round++) {
        addCardToHand(popCardFromDeck(deck), p1);
        addCardToHand(popCardFromDeck(deck), p2);
    }
}
