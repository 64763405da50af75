// The deck as a stack in a linked list. It stands in for the whole of deck.c. A
// hand is already a list of CardNodes that grows at the front, so it keeps one.
// This is the model answer. Without this line, make test marks it as yours.
#include <stdlib.h>

#define DECK_AS_LIST
#include "a4.h"

struct deck {
    Hand pile; // its first card is the top
};

// Draws again past the last whole multiple of the limit, or the low numbers
// would come up a little more often.
static int randomBelow(int limit)
{
    int drawn;
    do {
        drawn = rand() / (RAND_MAX / limit);
    } while (drawn >= limit);
    return drawn;
}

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

void destroyDeck(Deck *deck)
{
    while (!isDeckEmpty(deck)) {
        Card *card = peekAtTopCard(deck);
        while (removeCardFromHand(card, &deck->pile) != NULL) {
            // a card that was pushed twice is freed once
        }
        destroyCard(card);
    }
    free(deck);
}

Deck *populateDeck(void)
{
    Deck *deck = createDeck();
    for (Suit suit = HEARTS; suit <= DIAMONDS; suit++) {
        for (Name name = NINE; name <= ACE; name++) {
            pushCardToDeck(createCard(suit, name), deck);
        }
    }
    return deck;
}

// The draws of deck.c's Fisher-Yates, so that a seed deals the same cards.
void shuffle(Deck *deck)
{
    Card *rest[NUM_CARDS_IN_DECK];
    for (int left = a4_takeAll(deck, rest); left > 0; left--) {
        int drawn = randomBelow(left);
        pushCardToDeck(rest[drawn], deck);
        rest[drawn] = rest[left - 1];
    }
}

void shuffleDeck(Deck *deck)
{
    shuffle(deck);
}

void deal(Deck *deck, Hand *p1, Hand *p2)
{
    for (int i = 0; i < 2 * NUM_CARDS_IN_HAND && !isDeckEmpty(deck); i++) {
        addCardToHand(popCardFromDeck(deck), i % 2 == 0 ? p1 : p2);
    }
}
