// The helpers that the course gives to its students.
#include <stdio.h>

#include "a4.h"

char *getName(Name name)
{
    static char words[][sizeof "Unknown"] = {"Nine", "Ten", "Jack",   "Queen",
                                             "King", "Ace", "Unknown"};
    return words[(name < NINE || name > ACE ? ACE + 1 : name) - NINE];
}

char *getSuit(Suit suit)
{
    static char words[][sizeof "Diamonds"] = {"Hearts", "Clubs", "Spades",
                                              "Diamonds", "Unknown"};
    return words[(unsigned)suit > DIAMONDS ? DIAMONDS + 1 : suit];
}

void printCard(Card *card)
{
    printf("%s_%s", getName(card->name), getSuit(card->suit));
}

static void printLine(int number, const Card *card)
{
    printf("%d: %s_%s\n", number, getName(card->name), getSuit(card->suit));
}

void printHand(Hand *hand)
{
    const CardNode *node = hand->firstCard;
    for (int number = 0; node != NULL; node = node->nextCard) {
        printLine(number++, node->thisCard);
    }
}

void printDeck(Deck *deck)
{
    for (int number = 0; number <= deck->topCard; number++) {
        printLine(number, deck->cards[number]);
    }
}
