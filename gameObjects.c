// The deck and the players.
// This is the model answer. Without this line, make test marks it as yours.
#include "gameObjects.h"

#define CARD_VALUES "A23456789TJQK"
#define NUM_OF_VALUES 13
#define NUM_OF_ROWS 4
#define NUM_OF_COLUMNS 13
#define CARD_WON '0' // the value of a card that has left the board

// Fills the deck in order: each suit in turn, from its ace to its king.
void initializeDeck(Deck *theDeck, char *brandName)
{
    theDeck->brand = brandName;
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        theDeck->cards[i].suit = (Suit)(i / NUM_OF_VALUES);
        theDeck->cards[i].value = CARD_VALUES[i % NUM_OF_VALUES];
    }
}

// Shuffles by Fisher-Yates: each place takes one of the cards not yet placed.
// Source: the course prescribes the arithmetic, and credits it to John Leehey's
// answer at https://stackoverflow.com/questions/6127503
void shuffleDeck(Deck *theDeck)
{
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK - 1; i++) {
        int j = i + rand() / (RAND_MAX / (NUM_OF_CARDS_IN_DECK - i) + 1);
        Card chosen = theDeck->cards[j];
        theDeck->cards[j] = theDeck->cards[i];
        theDeck->cards[i] = chosen;
    }
}

// Prints two characters: a gap, the card's value and suit, or its back.
static void printCard(const Card *card, bool faceUp)
{
    static const char *const suits[] = {"♠", "♡", "♣", "♢"};
    if (card->value == CARD_WON) {
        putchar(' ');
        putchar(' ');
    } else if (faceUp) {
        putchar(card->value);
        fputs(suits[card->suit], stdout);
    } else {
        putchar('?');
        putchar('?');
    }
}

// Prints the columns' letters, each row after its number, and an empty line.
void printDeck(const Deck *theDeck, bool faceUp)
{
    puts("   a  b  c  d  e  f  g  h  i  j  k  l  m");
    for (int row = 0; row < NUM_OF_ROWS; row++) {
        putchar('0' + row);
        putchar(' ');
        for (int col = 0; col < NUM_OF_COLUMNS; col++) {
            printCard(&theDeck->cards[row * NUM_OF_COLUMNS + col], faceUp);
            putchar(' ');
        }
        putchar('\n');
    }
    putchar('\n');
}

// Gives the player a name and an empty pile.
void initializePlayer(Player *thePlayer, char *name)
{
    thePlayer->name = name;
    thePlayer->cardsWon = 0;
    thePlayer->winPile.head = NULL;
    thePlayer->winPile.tail = NULL;
}

// Frees the pile's nodes. The cards are the deck's, so they stay.
void clearPlayer(Player *thePlayer)
{
    clearCard_LList(&thePlayer->winPile);
    thePlayer->cardsWon = 0;
}
