#include "gameObjects.h"

#include "defs.h"

void initializeDeck(Deck *theDeck, char *brandName)
{
    theDeck->brand = brandName;
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        theDeck->cards[i].suit = (Suit)(i / NUM_OF_VALUES);
        theDeck->cards[i].value = CARD_VALUES[i % NUM_OF_VALUES];
    }
}

// Fisher-Yates: each place in turn takes one of the cards not yet placed.
// The course fixes the arithmetic, because its deals depend on it.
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
    static const char indexes[] = "   a  b  c  d  e  f  g  h  i  j  k  l  m";
    printf("%.*s\n", 1 + columns * COLUMN_WIDTH, indexes);
    for (int row = 0; row < NUM_OF_ROWS; row++) {
        putchar(FIRST_ROW + row);
        for (int col = 0; col < columns; col++) {
            const Card *card = &deck->cards[row * NUM_OF_COLUMNS + col];
            if (card->value == CARD_WON) {
                fputs("   ", stdout);
            } else if (faceUp) {
                putchar(' ');
                memory_printCard(card, ascii);
            } else {
                fputs(" ??", stdout);
            }
        }
        puts(" ");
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
