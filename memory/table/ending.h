// The end of a game on the table: who won, and everyone's pile.
#ifndef MEMORY_ENDING_H
#define MEMORY_ENDING_H

#include "common/table/table.h"
#include "memory/options.h"

// Shows it, with the notes below the piles, until the player asks for
// something else. NEXT_GO_ON is for the review.
Next endingShow(const Session *session, Table *table, const char *notes);

#endif
