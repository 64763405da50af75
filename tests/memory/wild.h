// Sessions of Memory for tests to play, and ways to play them.
#ifndef TESTS_MEMORY_WILD_H
#define TESTS_MEMORY_WILD_H

#include "common/app/session.h"
#include "memory/game_type.h"
#include "memory/review/review.h"
#include "tests/support/check.h"

// Deals a game from options as a save has them: "ranks 2 solo yes".
static inline Session sessionOf(const char *words)
{
    Session session = {.type = &MEMORY, .options = optionsDefault(OPTIONS)};
    char key[NAME_SIZE];
    char value[NAME_SIZE];
    for (int used; sscanf(words, "%99s %99s%n", key, value, &used) == 2;
         words += used) {
        assert_true(optionRead(&session.options, key, value, &(Error){""}));
    }
    sessionStart(&session);
    return session;
}

// Plays picks such as "0a1b" on an unshuffled board, where each column holds
// one value.
static inline Session unshuffled(const char *options, const char *picks)
{
    Session session = sessionOf(FORMATTED("seed 0 shuffles 0 %s", options));
    for (; *picks != '\0'; picks += 2) {
        assert_true(sessionPlay(&session, placeOf((Pick){picks[0], picks[1]})));
    }
    return session;
}

// Player 1's share of a finished game of two.
static inline double shareOf(const Game *game)
{
    return gameLead(game, 0) == 0 ? 0.5 : gameLead(game, 0) > 0;
}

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
static inline Session playWildly(const char *options, int wild1, int wild2)
{
    Session session = sessionOf(options);
    const Game *game = session.game;
    Rng rng = rngStream(dealOf(&session.options).seed, 0);
    while (game->current != NOBODY) {
        bool wild = rngBelow(&rng, 100) < (game->current == 0 ? wild1 : wild2);
        int place = wild ? anyPick(game, &rng) : bestPick(game, &rng);
        assert_true(sessionPlay(&session, place));
    }
    return session;
}

static inline void endReview(Session *session, Analysis *analysis)
{
    analysisFree(analysis);
    sessionFree(session);
}

#endif
