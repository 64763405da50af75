#include "memory/stats/stats.h"

#include <string.h>

#include "memory/review/review.h"

enum { ENOUGH_GAMES = 3, ENOUGH_CHANCES = 40, MAX_RECALLS = 255 };

// How many picks before the turn that began at this move any of the places was
// last shown.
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

void curveAdd(Curve *curve, const char *recalls)
{
    curve->games++;
    for (const char *sign = strpbrk(recalls, "+-"); sign != NULL;
         sign = strpbrk(sign + 1, "+-")) {
        unsigned long picks = strtoul(sign + 1, NULL, 10);
        int age = picks < MAX_AGE ? (int)picks : MAX_AGE;
        (*sign == '+' ? curve->found : curve->missed)[age]++;
        curve->chances++;
        curve->oldest = age > curve->oldest ? age : curve->oldest;
    }
}

bool curveIsTelling(const Curve *curve)
{
    return curve->games >= ENOUGH_GAMES && curve->chances >= ENOUGH_CHANCES;
}

// Finds pull ahead of misses up to the span, and fall back after it. Looking
// for the peak of that lead is steadier than trusting any one age's rate.
int curveSpan(const Curve *curve)
{
    int span = 0;
    long lead = 0;
    long peak = 0;
    for (int age = 1; age <= MAX_AGE; age++) {
        lead += curve->found[age] - curve->missed[age];
        if (lead > peak) {
            peak = lead;
            span = age;
        }
    }
    return span;
}
