// The table's menu.
#ifndef COMMON_TABLE_MENU_H
#define COMMON_TABLE_MENU_H

#include "common/input/options.h"
#include "common/table/table.h"

// --- menu_rows.c: The rows of a menu, and the options that they stand for.

// A choice on the menu sets one option to one number.
typedef struct {
    const char *name;
    size_t option;
    long number;
    const char *about;
} MenuChoice;

// A row offers an option's own choices, and then any more; or else it edits a
// name. Lists of rows, and of choices, end with {0}.
typedef struct {
    const char *label;
    const char *option;
    const char *usual; // chosen unless an option that was given says otherwise
    const MenuChoice *more;
    bool (*applies)(const Options *options); // or it is hidden; NULL for always
    bool forOwnGame; // the named games choose this for themselves
} MenuRow;

bool rowApplies(const MenuRow *row, const Options *options);
bool rowIsName(const MenuRow *row, const Options *options);

// What a row that is not a name shows now.
MenuChoice rowChoice(const MenuRow *row, const Options *options);

// Moves to the next choice, or with -1 the one before, going round the ends.
void rowStep(const MenuRow *row, Options *options, int step);

// Makes the options say exactly what the rows show.
void rowsSettle(const MenuRow rows[], Options *options);

// The options that the rows stand for, which leave out the hidden ones.
Options rowsGame(const MenuRow rows[], const Options *chosen);

// --- menu.c: The table's opening menu: games to start, and the settings for
// them.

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
