// The table's opening menu: games to start, and the settings for them.
#ifndef COMMON_MENU_H
#define COMMON_MENU_H

#include "common/table/menu_rows.h"
#include "common/table/table.h"

enum { DETAIL_SIZE = 128 };

struct GameType; // which the menu only hands back to its game

// A game that the menu offers by name. A list of them ends with {0}.
typedef struct {
    const char *name;
    const char *about;
    // Turns the options that the settings stand for into this game's.
    void (*setUp)(Options *options);
    // May write a few words to go beside the name, and returns whether the
    // game can be offered now. NULL if it always can.
    bool (*offer)(const struct GameType *type, const Options *settings,
                  char detail[DETAIL_SIZE]);
    // It ignores who is set to play, and leaves the saved game alone.
    bool standsAlone;
} NamedGame;

typedef struct {
    const struct GameType *type;
    const MenuRow *rows;
    const NamedGame *games;                              // NULL for none
    bool (*check)(const Options *options, Error *error); // refuses a clash
    bool canContinue;
} MenuContents;

typedef enum {
    MENU_CONTINUE,
    MENU_NEW_GAME,
    MENU_PROGRESS,
    MENU_QUIT
} MenuAction;

typedef struct Menu Menu;

// It starts from those settings that were given, and changes them as the player
// chooses. Of a game's options, it keeps only those that it has rows for.
Menu *menuOpen(Table *table, MenuContents contents, Options *settings);

// Returns whether the player changed any row.
bool menuClose(Menu *menu);

MenuAction menuChoose(Menu *menu);

// After MENU_NEW_GAME, the options of the game that was chosen.
Options menuGame(const Menu *menu);

Painter menuPainter(Menu *menu);

#endif
