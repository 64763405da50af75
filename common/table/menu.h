// The table's opening menu.
#ifndef COMMON_MENU_H
#define COMMON_MENU_H

#include "common/table/table.h"

// Returns NEXT_SAVED_GAME, NEXT_QUIT, or NEXT_NEW_DEAL with the choices made
// in the settings.
Next menuShow(Table *table, Settings *settings, bool canContinue);

#endif
