// Takes finished games to the history.
#ifndef COMMON_RESULTS_H
#define COMMON_RESULTS_H

#include "common/app/game_type.h"

// The name by which the history knows the person in this seat.
void resultsName(const Options *options, int seat, int numSeats,
                 char name[NAME_SIZE]);

// Adds one seat's line for a finished game.
void resultsAddSeat(const Session *session, int seat, History *lines);

// A line for each person in a finished game. The caller frees them.
History resultsOfPeople(const Session *session);

// Records a finished game, unless it has been already. If it cannot, it warns
// and returns false.
bool resultsRecord(const Session *session);

#endif
