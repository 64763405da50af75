// The end of a game on the table: who won, and everyone's pile.
#ifndef MEMORY_ENDING_H
#define MEMORY_ENDING_H

#include "common/table/table.h"
#include "memory/options.h"

// Shows it, and its review if asked, until the player wants something else.
// Only a daily deal shows the standing; other figures are left to Progress.
Next endingShow(const Session *session, Table *table, const char *standing);

#endif
