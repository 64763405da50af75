#include "common/storage/move_log.h"

#include "common/base/alloc.h"
#include "common/base/number.h"

void logAddMove(MoveLog *log, Move move)
{
    if (log->numMoves == log->capacity) {
        log->capacity = 2 * (log->capacity + 1);
        log->moves = reallocate(log->moves, log->capacity * sizeof(Move));
    }
    log->moves[log->numMoves++] = move;
    log->saving = UNSAVED;
}

void logAddHint(MoveLog *log, int seat)
{
    log->hints[seat] += log->hints[seat] < COUNT_MAX;
    log->saving = UNSAVED;
}

void logFree(MoveLog *log)
{
    free(log->moves);
    *log = (MoveLog){0};
}
