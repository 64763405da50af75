#include "memory/stats/recalls.h"

#include "memory/review/analysis.h"

enum { ENOUGH_GAMES = 3, ENOUGH_CHANCES = 40 };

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

Recalls recallsOf(Deal deal, const MoveLog *log, int seat)
{
    Recalls recalls = {{0}, {0}};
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
            (found ? recalls.found : recalls.missed)[ageOf(log, i, mates)]++;
            count++;
        }
        gamePlay(&game, second);
    }
    gameClear(&game);
    return recalls;
}

void curveAdd(Curve *curve, const Recalls *recalls)
{
    curve->games++;
    for (int age = 1; age <= MAX_AGE; age++) {
        int chances = recalls->found[age] + recalls->missed[age];
        curve->found[age] += recalls->found[age];
        curve->missed[age] += recalls->missed[age];
        curve->chances += chances;
        curve->oldest =
            chances > 0 && age > curve->oldest ? age : curve->oldest;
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
