// The deck as a stack in an array.
// This is the model answer. Without this line, make test marks it as yours.
#include <stdio.h>
#include <stdlib.h>

#include "a4.h"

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
    Deck *deck = calloc(1, sizeof *deck);
    if (deck == NULL) {
        fputs("neuchre: out of memory\n", stderr);
        exit(0); // as Memory does
    }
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

void destroyDeck(Deck *deck)
{
    while (!isDeckEmpty(deck)) {
        Card *card = popCardFromDeck(deck);
        int copies = 0; // a card that was pushed twice is freed once
        for (int i = 0; i <= deck->topCard; i++) {
            copies += deck->cards[i] == card;
        }
        if (copies == 0) {
            destroyCard(card);
        }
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

// Fisher-Yates: the deck is rebuilt from cards drawn at random, and the top
// card fills the gap that each one leaves.
void shuffle(Deck *deck)
{
    Deck rest = *deck;
    deck->topCard = -1;
    while (!isDeckEmpty(&rest)) {
        int drawn = randomBelow(rest.topCard + 1);
        pushCardToDeck(rest.cards[drawn], deck);
        rest.cards[drawn] = popCardFromDeck(&rest);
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
