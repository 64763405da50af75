// What a card can show.
#ifndef MEMORY_CARD_TEXT_H
#define MEMORY_CARD_TEXT_H

#include <stdbool.h>
#include <stdint.h>

#include "memory/cards/word_cards.h"

// Why a row of a list cannot be used.
typedef enum {
    FAULT_NONE,
    FAULT_ONE_SIDE,
    FAULT_TOO_LONG,
    FAULT_CONTROL,
    FAULT_SAME_SIDES,
    FAULT_LOOSE_COMMA
} RowFault;

// Makes a card's text from a cell: single spaces between its words, and no
// invisible marks. The text is only complete if there is no fault.
RowFault cardTextFrom(const char *cell, char text[CARD_TEXT_SIZE]);

// Whether a saved text can be shown. Its width is not checked, since that can
// differ a little between the system that saved it and this one.
bool cardTextIsValid(const char *text);

// A hash that is the same for texts that differ only in their capitals.
uint64_t cardTextKey(const char *text);

#endif
