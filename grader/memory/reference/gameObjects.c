#include "gameObjects.h"

enum { ROW_LENGTH = 13 };

void initializeDeck(Deck *theDeck, char *brandName)
{
    static const char values[] = "A23456789TJQK";
    for (int n = 0; n < NUM_OF_CARDS_IN_DECK; n++) {
        theDeck->cards[n] =
            (Card){(Suit)(n / ROW_LENGTH), values[n % ROW_LENGTH]};
    }
    theDeck->brand = brandName;
}

void shuffleDeck(Deck *theDeck)
{
    for (int left = NUM_OF_CARDS_IN_DECK; left > 1; left--) {
        Card *next = &theDeck->cards[NUM_OF_CARDS_IN_DECK - left];
        Card *drawn = next + rand() / (RAND_MAX / left + 1);
        const Card held = *next;
        *next = *drawn;
        *drawn = held;
    }
}

void printDeck(const Deck *theDeck, bool faceUp)
{
    static const char suits[] = "SHCD";
    printf("  a  b  c  d  e  f  g  h  i  j  k  l  m");
    for (int n = 0; n < NUM_OF_CARDS_IN_DECK; n++) {
        const Card card = theDeck->cards[n];
        if (n % ROW_LENGTH == 0) {
            printf("\n%d", n / ROW_LENGTH);
        }
        if (card.value == '0') {
            printf("   ");
        } else if (faceUp) {
            printf(" %c%c", card.value, suits[card.suit]);
        } else {
            printf(" ??");
        }
    }
    printf("\n\n");
}

void initializePlayer(Player *thePlayer, char *name)
{
    *thePlayer = (Player){.cardsWon = 0, .winPile = {NULL, NULL}};
    thePlayer->name = name;
}

void clearPlayer(Player *thePlayer)
{
    clearCard_LList(&thePlayer->winPile);
}
