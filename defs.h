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

// Returns the card in that place, or NULL if the place is off the board.
Card *memory_cardAt(Deck *deck, char row, char col);

// Prints the value and the suit: a symbol, or a letter if ascii is set.
void memory_printCard(const Card *card, bool ascii);

// printDeck for a narrower board, or for a terminal without suit symbols.
void memory_printBoard(const Deck *deck, bool faceUp, int columns, bool ascii);

typedef struct {
    char row;
    char col;
} Pick;

#endif
