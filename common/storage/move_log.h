// How far a game has got. With its options, this is all that a save holds.
#ifndef COMMON_MOVE_LOG_H
#define COMMON_MOVE_LOG_H

#include "common/base/date.h"
#include "common/base/number.h"
#include "common/os/system.h"
#include "common/storage/result.h"

// Each program defines its own game, and numbers its moves from 0.
typedef struct Game Game;
typedef int Move;

enum { NO_MOVE = -1, MOVE_LIMIT = 100000, MOVE_NAME_SIZE = 24 };

typedef enum { UNSAVED, SAVED, SAVE_FAILED } Saving;

// Start from {0}.
typedef struct {
    Move *moves;
    size_t numMoves, capacity;
    long hints[MAX_SEATS];
    Millis elapsed;  // on the table's clock
    GameId id;       // only a game that counts in the history has one
    bool replayed;   // the player had seen this deal before
    bool finished;   // the last move has been played
    bool unrecorded; // it is finished, and its result is still to be recorded
    Date finishedOn; // if it is unrecorded; 0 in the saves of release 1.2
    Saving saving;   // any change makes it UNSAVED
} MoveLog;

static inline void logAddHint(MoveLog *log, int seat)
{
    log->hints[seat] += log->hints[seat] < COUNT_MAX;
    log->saving = UNSAVED;
}

#endif
