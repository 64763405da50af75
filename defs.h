// The board's sizes, a pick, and three helpers, for programs that are built on
// the course's files. Those files do not include it: a grader does not have it.
#ifndef DEFS_H
#define DEFS_H

#include "gameObjects.h"

#define CARD_VALUES "A23456789TJQK"
#define CARD_WON '0'
#define FIRST_ROW '0'
#define FIRST_COLUMN 'a'
#define OFF_BOARD '?' // stands for any row or column that does not exist

enum {
    NUM_OF_VALUES = 13,
    NUM_OF_ROWS = 4,
    NUM_OF_COLUMNS = 13,
    NUM_OF_PLAYERS = 2,
    PICKS_PER_TURN = 2,
    COLUMN_WIDTH = 3
};

typedef struct {
    char row;
    char col;
} Pick;

// Returns the card in that place, or NULL if the place is off the board.
static inline Card *memory_cardAt(Deck *deck, char row, char col)
{
    int rowIndex = row - FIRST_ROW;
    int colIndex = col - FIRST_COLUMN;
    if (rowIndex < 0 || rowIndex >= NUM_OF_ROWS || colIndex < 0 ||
        colIndex >= NUM_OF_COLUMNS) {
        return NULL;
    }
    return &deck->cards[rowIndex * NUM_OF_COLUMNS + colIndex];
}

// Prints the value and the suit: a symbol, or a letter if ascii is set.
static inline void memory_printCard(const Card *card, bool ascii)
{
    static const char *const symbols[] = {"♠", "♡", "♣", "♢"};
    static const char *const letters[] = {"S", "H", "C", "D"};
    printf("%c%s", card->value, (ascii ? letters : symbols)[card->suit]);
}

// printDeck for a narrower board, or for a terminal without suit symbols.
static inline void memory_printBoard(const Deck *deck, bool faceUp, int columns,
                                     bool ascii)
{
    putchar(' ');
    for (int col = 0; col < columns; col++) {
        printf("  %c", FIRST_COLUMN + col);
    }
    putchar('\n');
    for (int row = 0; row < NUM_OF_ROWS; row++) {
        printf("%d ", row);
        for (int col = 0; col < columns; col++) {
            const Card *card = &deck->cards[row * NUM_OF_COLUMNS + col];
            if (card->value == CARD_WON) {
                fputs("  ", stdout);
            } else if (!faceUp) {
                fputs("??", stdout);
            } else {
                memory_printCard(card, ascii);
            }
            putchar(' ');
        }
        putchar('\n');
    }
    putchar('\n');
}

#endif
