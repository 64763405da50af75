// Places on the board, numbered as the deck's cards are: 13 to a row.
#ifndef MEMORY_PLACES_H
#define MEMORY_PLACES_H

#include <string.h>

#include "defs.h"

enum { NO_PLACE = -1 };

// The pick must be on the board.
static inline int placeOf(Pick pick)
{
    return (pick.row - FIRST_ROW) * NUM_OF_COLUMNS + pick.col - FIRST_COLUMN;
}

static inline Pick pickOf(int place)
{
    return (Pick){(char)(FIRST_ROW + place / NUM_OF_COLUMNS),
                  (char)(FIRST_COLUMN + place % NUM_OF_COLUMNS)};
}

// From 0 for an ace to 12 for a king. The card must not be won.
static inline int valueOf(const Card *card)
{
    static const char values[] = CARD_VALUES;
    return (int)(strchr(values, card->value) - values);
}

#endif
