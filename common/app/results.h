// Takes finished games to the history, and back.
#ifndef COMMON_RESULTS_H
#define COMMON_RESULTS_H

#include "common/app/game_type.h"

// One seat's side of a finished game.
Played resultOf(const Session *session, int seat);

// Each person's side of a finished game. The caller frees them.
History resultsOfPeople(const Session *session);

// Puts each person's side in the history.
bool resultsKeep(const Session *session, Error *error);

// Reads the history and the earlier totals. Returns false if either is damaged;
// the other is still read.
bool resultsRead(const GameType *type, History *history, Records *earlier,
                 Error *error);

#endif
