// The review on the full-screen table.
#ifndef MEMORY_REVIEW_SCREEN_H
#define MEMORY_REVIEW_SCREEN_H

#include "common/app/game_type.h"

// Shows a finished game until the player closes it (NEXT_GO_ON) or quits.
Next reviewShow(const Session *session, Table *table);

#endif
