// Games for the review's tests, as lists of moves.
#ifndef TESTS_MEMORY_WILD_H
#define TESTS_MEMORY_WILD_H

#include "memory/review/review.h"
#include "tests/support/check.h"

static inline int bestPick(const Game *game, Rng *rng)
{
    return opponentChoose(game->numPlayers == 2 ? &MASTER : &RECALL,
                          &game->shown, gameLead(game, game->current),
                          (Rng){rngNext(rng)})
        .place;
}

// Any legal pick: a new card, a seen one, or the first card again.
static inline int anyPick(const Game *game, Rng *rng)
{
    const Knowledge *shown = &game->shown;
    Bits kinds[] = {shown->unseen, shown->seen, shown->seen | shown->unseen,
                    shown->first == NO_PLACE ? 0 : bit(shown->first)};
    Bits places = kinds[rngBelow(rng, COUNT_OF(kinds))];
    return bitsRandom(places != 0 ? places : shown->seen | shown->unseen, rng);
}

// Each seat picks as well as it can, except for some wild picks in a hundred:
// wild1 for Player 1, and wild2 for the others.
static inline MoveLog playWildly(Deal deal, int wild1, int wild2)
{
    MoveLog log = {0};
    Rng rng = rngStream(deal.seed, 0);
    Game game;
    gameStart(&game, deal);
    while (game.current != NOBODY) {
        bool wild = rngBelow(&rng, 100) < (game.current == 0 ? wild1 : wild2);
        int place = wild ? anyPick(&game, &rng) : bestPick(&game, &rng);
        assert_true(gamePlay(&game, place));
        logAddMove(&log, place);
    }
    gameClear(&game);
    return log;
}

// The picks are like "0a1b".
static inline MoveLog logOf(const char *picks)
{
    MoveLog log = {0};
    for (; *picks != '\0'; picks += 2) {
        logAddMove(&log, placeOf((Pick){picks[0], picks[1]}));
    }
    return log;
}

#endif
