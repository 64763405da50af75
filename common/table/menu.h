// The table's opening menu.
#ifndef COMMON_MENU_H
#define COMMON_MENU_H

#include "common/input/options.h"
#include "common/table/table.h"

// A choice on the menu sets one option to one number.
typedef struct {
    const char *name;
    int option;
    long number;
    const char *about;
} MenuChoice;

// A row offers an option's own choices, and then any more. Lists of rows, and
// of choices, end with {0}.
typedef struct {
    const char *label;
    const char *option;
    const char *usual; // chosen unless an option that was given says otherwise
    const MenuChoice *more;
} MenuRow;

typedef enum { MENU_QUIT, MENU_CONTINUE, MENU_NEW_GAME } MenuAction;

// For a new game, it leaves the choices in the options.
MenuAction menuShow(Table *table, const MenuRow rows[], Options *options,
                    bool canContinue);

#endif
