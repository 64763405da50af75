#include "common/storage/move_log.h"

#include "common/base/alloc.h"
#include "common/base/number.h"

void progressAddMove(Progress *progress, Move move)
{
    if (progress->numMoves == progress->capacity) {
        progress->capacity = 2 * (progress->capacity + 1);
        progress->moves =
            reallocate(progress->moves, progress->capacity * sizeof(Move));
    }
    progress->moves[progress->numMoves++] = move;
    progress->saving = UNSAVED;
}

void progressAddHint(Progress *progress, int seat)
{
    progress->hints[seat] += progress->hints[seat] < COUNT_MAX;
    progress->saving = UNSAVED;
}

void progressFree(Progress *progress)
{
    free(progress->moves);
    *progress = (Progress){0};
}
