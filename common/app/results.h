// What the records hold: "hard.won", "hard.lost" and "hard.tied" for each level
// that a person has faced, and whatever bests the game names.
#ifndef COMMON_RESULTS_H
#define COMMON_RESULTS_H

#include "common/app/game_type.h"

// Counts a game that has just ended.
bool resultsKeep(const Session *session, const Store *store, Error *error);

// Adds a line on the games against each level.
void resultsDescribe(const Session *session, const Records *records,
                     StrBuf *out);

#endif
