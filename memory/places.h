// Places on the board, numbered as the deck's cards are: 13 to a row.
#ifndef MEMORY_PLACES_H
#define MEMORY_PLACES_H

#include "defs.h"

enum { NO_PLACE = -1 }; // the same as NO_MOVE, since a move is a place

// The pick must be on the board.
static inline int placeOf(Pick pick)
{
    return (pick.row - FIRST_ROW) * NUM_OF_COLUMNS + pick.col - FIRST_COLUMN;
}

static inline Pick pickOf(int place)
{
    return (Pick){(char)(FIRST_ROW + (unsigned)place / NUM_OF_COLUMNS),
                  (char)(FIRST_COLUMN + (unsigned)place % NUM_OF_COLUMNS)};
}

// Such as "1 a". It lasts until the end of the block.
#define PLACE_NAME(place)                                                      \
    ((char[]){pickOf(place).row, ' ', pickOf(place).col, 0})

static inline bool isOnBoard(Pick pick)
{
    return pick.row != OFF_BOARD && pick.col != OFF_BOARD;
}

// From 0 for an ace to 12 for a king. The card must not be won.
static inline int valueOf(const Card *card)
{
    static const int values[] = {
        ['A'] = 0,  ['2'] = 1,  ['3'] = 2, ['4'] = 3, ['5'] = 4,
        ['6'] = 5,  ['7'] = 6,  ['8'] = 7, ['9'] = 8, ['T'] = 9,
        ['J'] = 10, ['Q'] = 11, ['K'] = 12};
    return values[(unsigned char)card->value];
}

#endif
