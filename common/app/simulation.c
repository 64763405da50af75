#include "common/app/app.h"

#include <math.h>

#define STANDARD_ERRORS_FOR_95_PERCENT 1.96

enum { PROGRESS_INTERVAL = 250 };

typedef struct {
    int numSeats;
    long games, ties;
    long wins[MAX_SEATS];
    int64_t turns;
    double score, squares; // sums of Player 1's shares, and of their squares
} Tally;

// A game is worth 1, and those who tie for the top share it equally.
static void tallyAdd(Tally *tally, Result result)
{
    int sharers = 0;
    for (int seat = 0; seat < result.numSeats; seat++) {
        sharers += resultIsTop(&result, seat);
    }
    double share = resultIsTop(&result, 0) ? 1.0 / sharers : 0;
    int winner = resultWinner(&result);
    tally->numSeats = result.numSeats;
    tally->games++;
    tally->score += share;
    tally->squares += share * share;
    tally->turns += result.turns;
    if (winner == TIED) {
        tally->ties++;
    } else {
        tally->wins[winner]++;
    }
}

static void printResults(const Tally *tally)
{
    double games = (double)tally->games;
    printf("games: %ld\n", tally->games);
    if (tally->numSeats > 1) {
        double score = tally->score / games;
        double variance = tally->squares / games - score * score;
        variance = variance > 0 ? variance : 0; // rounding can take it below
        for (int seat = 0; seat < tally->numSeats; seat++) {
            printf("p%d wins: %ld\n", seat + 1, tally->wins[seat]);
        }
        printf("ties: %ld\n", tally->ties);
        printf("p1 score: %.4f\n", score);
        printf("margin: %.4f\n",
               STANDARD_ERRORS_FOR_95_PERCENT * sqrt(variance / games));
    }
    if (tally->turns > 0) {
        printf("mean turns: %.2f\n", (double)tally->turns / games);
    }
}

void simulate(Session *session, Error *error)
{
    const GameType *type = session->type;
    Options *options = &session->options;
    long games = options->of[OPT_SIMULATE].number;
    long *seed = &options->of[OPT_SEED].number;
    *seed = options->of[OPT_SEED].given ? *seed : 0;
    drawSeed(options, "seed");
    // Once is enough, since computers do not look at what the cards show.
    if (!sessionDeal(session, error)) {
        return;
    }
    Tally tally = {0};
    bool watched = systemIsTerminal(stderr);
    Millis reportedAt = systemNow();
    int shown = 0; // the width of the count on standard error
    while (tally.games < games) {
        if (tally.games > 0) {
            sessionStart(session);
        }
        while (type->toMove(session->game) != NOBODY) {
            type->play(session->game,
                       type->computerMove(session->game, options));
        }
        tallyAdd(&tally, type->result(session->game));
        // This sequence meets all 2^31 seeds before it repeats.
        *seed = (long)(((uint32_t)*seed * 1103515245U + 12345U) & SEED_MAX);
        if (watched && systemNow() - reportedAt >= PROGRESS_INTERVAL) {
            reportedAt = systemNow();
            shown = fprintf(stderr, "\r%ld of %ld games", tally.games, games);
        }
    }
    if (shown > 0) {
        fprintf(stderr, "\r%*s\r", shown, "");
    }
    printResults(&tally);
}
