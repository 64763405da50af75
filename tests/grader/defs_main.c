// Stands in for a program that is built on defs.h and the three library files.
#include "defs.h"

int main(void)
{
    Deck deck;
    Pick last = {FIRST_ROW + NUM_OF_ROWS - 1,
                 FIRST_COLUMN + NUM_OF_COLUMNS - 1};
    initializeDeck(&deck, "Bicycle");
    memory_printCard(memory_cardAt(&deck, last.row, last.col), true);
    memory_printBoard(&deck, true, 1, false);
    return memory_cardAt(&deck, OFF_BOARD, OFF_BOARD) != NULL;
}
