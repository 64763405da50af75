// The table's opening menu.
#ifndef COMMON_MENU_H
#define COMMON_MENU_H

#include "common/table/menu_rows.h"
#include "common/table/table.h"

typedef enum {
    MENU_CONTINUE,
    MENU_NEW_GAME,
    MENU_DAILY,
    MENU_PROGRESS,
    MENU_QUIT
} MenuAction;

typedef struct Menu Menu;

// It starts from those options that were given, and changes them as the player
// chooses. Of a game's options, it keeps only those that it has rows for.
Menu *menuOpen(Table *table, const MenuRow rows[], Options *options,
               bool canContinue, bool hasDaily);

// Returns whether the player changed any row.
bool menuClose(Menu *menu);

MenuAction menuChoose(Menu *menu);
Painter menuPainter(Menu *menu);

#endif
