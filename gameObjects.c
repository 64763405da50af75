#include "gameObjects.h"

#define CARD_VALUES "A23456789TJQK"
#define NUM_OF_VALUES 13
#define NUM_OF_ROWS 4
#define NUM_OF_COLUMNS 13
#define CARD_WON '0' // the value of a card that has left the board

// printDeck's helpers; with ascii, the suits are letters. The prefix keeps them
// from clashing with a name in anyone else's file.
void memory_printCard(const Card *card, bool ascii);
void memory_printBoard(const Deck *deck, bool faceUp, int columns, bool ascii);

void initializeDeck(Deck *theDeck, char *brandName)
{
    theDeck->brand = brandName;
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        theDeck->cards[i].suit = (Suit)(i / NUM_OF_VALUES);
        theDeck->cards[i].value = CARD_VALUES[i % NUM_OF_VALUES];
    }
}

// Fisher-Yates: each place in turn takes one of the cards not yet placed.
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

void memory_printCard(const Card *card, bool ascii)
{
    static const char *const symbols[] = {"♠", "♡", "♣", "♢"};
    static const char *const letters[] = {"S", "H", "C", "D"};
    putchar(card->value);
    fputs(ascii ? letters[card->suit] : symbols[card->suit], stdout);
}

void memory_printBoard(const Deck *deck, bool faceUp, int columns, bool ascii)
{
    putchar(' ');
    for (int col = 0; col < columns; col++) {
        putchar(' ');
        putchar(' ');
        putchar('a' + col);
    }
    putchar('\n');

    for (int row = 0; row < NUM_OF_ROWS; row++) {
        putchar('0' + row);
        putchar(' ');
        for (int col = 0; col < columns; col++) {
            const Card *card = &deck->cards[row * NUM_OF_COLUMNS + col];
            if (faceUp && card->value != CARD_WON) {
                memory_printCard(card, ascii);
            } else {
                char mark = card->value == CARD_WON ? ' ' : '?';
                putchar(mark);
                putchar(mark);
            }
            putchar(' ');
        }
        putchar('\n');
    }
    putchar('\n');
}

void printDeck(const Deck *theDeck, bool faceUp)
{
    memory_printBoard(theDeck, faceUp, NUM_OF_COLUMNS, false);
}

void initializePlayer(Player *thePlayer, char *name)
{
    thePlayer->name = name;
    thePlayer->cardsWon = 0;
    thePlayer->winPile.head = NULL;
    thePlayer->winPile.tail = NULL;
}

void clearPlayer(Player *thePlayer)
{
    clearCard_LList(&thePlayer->winPile);
    thePlayer->cardsWon = 0;
}
