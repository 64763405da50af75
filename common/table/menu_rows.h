// The rows of a menu, and the options that they stand for.
#ifndef COMMON_MENU_ROWS_H
#define COMMON_MENU_ROWS_H

#include "common/input/options.h"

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

#endif
