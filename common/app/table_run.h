// A visit to the full-screen table: its menu, and one game after another.
#ifndef COMMON_TABLE_RUN_H
#define COMMON_TABLE_RUN_H

#include "common/app/loop.h"

// Starts with the session's game, or its review, if it has one.
void runTable(App *app);

#endif
