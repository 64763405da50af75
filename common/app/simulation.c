#include "common/app/simulation.h"

#include <math.h>

#include "common/base/alloc.h"

#define STANDARD_ERRORS_FOR_95_PERCENT 1.96

enum { PROGRESS_INTERVAL = 250 };

static void printResults(long count, const long outcomes[], int64_t turns)
{
    double games = (double)count;
    printf("games: %ld\n", count);
    if (outcomes[PLAYED_ALONE] == 0) {
        double wins = (double)outcomes[P1_WON] / games;
        double ties = (double)outcomes[TIED] / games;
        double score = wins + ties / 2;
        double variance = wins + ties / 4 - score * score;
        printf("p1 wins: %ld\n", outcomes[P1_WON]);
        printf("p2 wins: %ld\n", outcomes[P2_WON]);
        printf("ties: %ld\n", outcomes[TIED]);
        printf("p1 score: %.4f\n", score);
        printf("margin: %.4f\n",
               STANDARD_ERRORS_FOR_95_PERCENT * sqrt(variance / games));
    }
    if (turns > 0) {
        printf("mean turns: %.2f\n", (double)turns / games);
    }
}

void simulate(const GameType *type, Options options)
{
    long games = options.of[OPT_SIMULATE].number;
    long *seed = &options.of[OPT_SEED].number;
    long outcomes[NUM_OUTCOMES] = {0};
    int64_t turns = 0;
    bool watched = systemIsTerminal(stderr);
    Millis reportedAt = systemNow();
    int shown = 0; // the width of the count on standard error

    Game *game = allocate(type->gameSize);
    for (long played = 0; played < games; played++) {
        type->start(game, &options);
        while (type->toMove(game) != NOBODY) {
            type->play(game, type->computerMove(game, &options));
        }
        Result result = type->result(game);
        if (type->clear != NULL) {
            type->clear(game);
        }
        outcomes[result.outcome]++;
        turns += result.turns;

        // This sequence meets all 2^31 seeds before it repeats.
        *seed = (long)(((uint32_t)*seed * 1103515245U + 12345U) & SEED_MAX);
        if (watched && systemNow() - reportedAt >= PROGRESS_INTERVAL) {
            reportedAt = systemNow();
            shown = fprintf(stderr, "\r%ld of %ld games", played + 1, games);
        }
    }
    free(game);
    if (shown > 0) {
        fprintf(stderr, "\r%*s\r", shown, "");
    }
    printResults(games, outcomes, turns);
}
