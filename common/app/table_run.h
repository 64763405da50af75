// A visit to the full-screen table: its menu, and one game after another.
#ifndef COMMON_TABLE_RUN_H
#define COMMON_TABLE_RUN_H

#include "common/app/loop.h"

// Opens the table, calls the function, and closes the table again.
void visitTable(App *app, void (*visit)(App *app, Table *table));

// Plays there, starting with the session's game if it has one.
void runTable(App *app);

#endif
