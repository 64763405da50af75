#include "gameObjects.h"

#include "defs.h"

enum { CARD_NAME_SIZE = 5 }; // a value, three bytes of UTF-8, and one to spare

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

// Writes the card's name, without a final '\0'. Returns the place after it.
static char *putCard(char *out, const Card *card, bool ascii)
{
    static const char *const symbols[] = {"♠", "♡", "♣", "♢"};
    static const char *const letters[] = {"S", "H", "C", "D"};
    const char *suit = ascii ? letters[card->suit] : symbols[card->suit];
    *out++ = card->value;
    while (*suit != '\0') {
        *out++ = *suit++;
    }
    return out;
}

void memory_printCard(const Card *card, bool ascii)
{
    char name[CARD_NAME_SIZE];
    *putCard(name, card, ascii) = '\0';
    fputs(name, stdout);
}

// A row is printed whole: a call for each card is most of a script's work.
void memory_printBoard(const Deck *deck, bool faceUp, int columns, bool ascii)
{
    static const char indexes[] = "   a  b  c  d  e  f  g  h  i  j  k  l  m";
    fwrite(indexes, 1, 1 + (size_t)columns * COLUMN_WIDTH, stdout);
    putchar('\n');
    for (int row = 0; row < NUM_OF_ROWS; row++) {
        char line[(1 + NUM_OF_COLUMNS) * CARD_NAME_SIZE] = {
            (char)(FIRST_ROW + row), ' '};
        char *end = line + 2;
        for (int col = 0; col < columns; col++) {
            const Card *card = &deck->cards[row * NUM_OF_COLUMNS + col];
            if (faceUp && card->value != CARD_WON) {
                end = putCard(end, card, ascii);
            } else {
                end[0] = end[1] = card->value == CARD_WON ? ' ' : '?';
                end += 2;
            }
            *end++ = ' ';
        }
        puts(line);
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
