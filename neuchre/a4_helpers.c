#include <stdio.h>

#include "a4.h"

char *getName(Name name)
{
    static char *const names[] = {"Nine",  "Ten",  "Jack",
                                  "Queen", "King", "Ace"};
    return name >= NINE && name <= ACE ? names[name - NINE] : "Unknown";
}

char *getSuit(Suit suit)
{
    static char *const suits[] = {"Hearts", "Clubs", "Spades", "Diamonds"};
    return (unsigned)suit <= DIAMONDS ? suits[suit] : "Unknown";
}

void printCard(Card *card)
{
    printf("%s_%s", getName(card->name), getSuit(card->suit));
}

static void printListed(int index, Card *card)
{
    printf("%d: ", index);
    printCard(card);
    putchar('\n');
}

void printHand(Hand *hand)
{
    int index = 0;
    for (CardNode *node = hand->firstCard; node != NULL;
         node = node->nextCard) {
        printListed(index++, node->thisCard);
    }
}

// It uses only the stack's functions, so it serves either kind of deck.
void printDeck(Deck *deck)
{
    Card *cards[NUM_CARDS_IN_DECK];
    int count = 0;
    while (!isDeckEmpty(deck)) {
        cards[count++] = popCardFromDeck(deck);
    }
    for (int index = 0; count > 0; index++) {
        printListed(index, cards[--count]);
        pushCardToDeck(cards[count], deck);
    }
}
