#include "memory/stats/stats.h"

#include "memory/review/review.h"

enum { MAX_RECALLS = 255 };

// How long ago one of the places was last shown, in picks before the turn
// began.
static int ageOf(const MoveLog *log, size_t turnStart, Bits places)
{
    int age = 1;
    while (age < MAX_AGE &&
           !bitsHave(places, log->moves[turnStart - (size_t)age])) {
        age++;
    }
    return age;
}

void recallsWrite(Deal deal, const MoveLog *log, int seat, StrBuf *out)
{
    int count = 0;
    Game game;
    gameStart(&game, deal);
    for (size_t i = 0; i + 1 < log->numMoves && count < MAX_RECALLS;
         i += PICKS_PER_TURN) {
        gamePlay(&game, log->moves[i]);
        Move second = log->moves[i + 1];
        Bits mates = knowledgeMates(&game.shown);
        bool found = bitsHave(mates, second);
        // Neither a forced pick nor a miss on purpose says anything of memory.
        Bits others = (game.shown.seen | game.shown.unseen) & ~mates;
        if (game.current == seat && mates != 0 && bitsRest(others) != 0 &&
            (found || pairMissedBy(&game, second) != 0)) {
            strbufPrintf(out, "%c%d", found ? '+' : '-', ageOf(log, i, mates));
            count++;
        }
        gamePlay(&game, second);
    }
    gameClear(&game);
}
