// The inside of a Menu, for menu.c and menu_paint.c alone.
#ifndef COMMON_MENU_PRIVATE_H
#define COMMON_MENU_PRIVATE_H

#include "common/table/menu.h"

// Each item has three targets, for a click on it and on its two arrows.
typedef enum { ON_ITEM, ON_PREVIOUS, ON_NEXT, TARGETS_PER_ITEM } Part;

enum { MAX_ITEMS = 32 };

// A row of the settings, or else something to do.
typedef struct {
    const char *label;
    const char *about;
    MenuAction action;
    const NamedGame *game; // NULL for the game that the rows describe
    const MenuRow *row;
    char detail[DETAIL_SIZE];
} Item;

struct Menu {
    Table *table;
    MenuContents contents;
    Options *settings;
    Item items[MAX_ITEMS]; // the games first, and then the rows
    int numItems;
    int firstRow;
    int item; // under the cursor
    int game; // the item that Enter starts from a row: the last game visited
    bool changed;
    bool typing; // the item's name, into the draft
    char draft[NAME_SIZE];
    Error clash;        // why the settings make no game, if it is set
    const char *notice; // in place of the item's description, if not NULL
};

// The option that an item sets to a name; NULL for any other kind of item.
const OptionSpec *menuNameOption(const Menu *menu, int item);

#endif
