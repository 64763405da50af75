// Memory on the full-screen table.
#ifndef MEMORY_TABLE_VIEW_H
#define MEMORY_TABLE_VIEW_H

#include "common/app/game_type.h"

// What the table's help says after the rules.
#define TABLE_KEYS_HELP                                                        \
    "\nTo turn a card, click it, or type its row and column, like 0a, or "     \
    "move to it with the arrows and press Enter or Space. Enter or Space "     \
    "also ends a pause.\n"                                                     \
    "\nt gives a hint, from the cards shown so far. r starts the same deal "   \
    "again, n deals a new game, o opens the menu, and q quits. The game is "   \
    "saved after every pick."

View tableView(Session *session, Table *table);

#endif
