#include "common/app/tally.h"

#include <stdio.h>

#define STANDARD_ERRORS_FOR_95_PERCENT 1.96

enum { NEWTON_STEPS = 60, PROGRESS_INTERVAL = 250 };

// For 0 to 1. Loading libm for one sqrt would slow the start of every game.
static double squareRoot(double square)
{
    double root = 1;
    for (int i = 0; i < NEWTON_STEPS; i++) {
        root = (root + square / root) / 2;
    }
    return root;
}

Outcome outcomeOfLead(int lead)
{
    if (lead == 0) {
        return TIED;
    }
    return lead > 0 ? P1_WON : P2_WON;
}

void tallyAdd(Tally *tally, Outcome outcome, long turns)
{
    tally->games++;
    tally->outcomes[outcome]++;
    tally->turns += turns;
}

void tallyShowProgress(Tally *tally, long wanted)
{
    Millis now = systemNow();
    if (tally->games == 1) {
        tally->reportedAt = now;
    }
    if (tally->games == wanted) {
        if (tally->progressShown) {
            fprintf(stderr, "\r%40s\r", "");
        }
    } else if (now - tally->reportedAt >= PROGRESS_INTERVAL) {
        tally->reportedAt = now;
        if (systemIsTerminal(stderr)) {
            tally->progressShown = true;
            fprintf(stderr, "\r%ld of %ld games", tally->games, wanted);
        }
    }
}

void tallyPrint(const Tally *tally)
{
    double games = (double)tally->games;
    printf("games: %ld\n", tally->games);
    if (tally->outcomes[PLAYED_ALONE] == 0) {
        double wins = (double)tally->outcomes[P1_WON] / games;
        double ties = (double)tally->outcomes[TIED] / games;
        double score = wins + ties / 2;
        double variance = wins + ties / 4 - score * score;
        printf("p1 wins: %ld\n", tally->outcomes[P1_WON]);
        printf("p2 wins: %ld\n", tally->outcomes[P2_WON]);
        printf("ties: %ld\n", tally->outcomes[TIED]);
        printf("p1 score: %.4f\n", score);
        printf("margin: %.4f\n",
               STANDARD_ERRORS_FOR_95_PERCENT * squareRoot(variance / games));
    }
    if (tally->turns > 0) {
        printf("mean turns: %.2f\n", (double)tally->turns / games);
    }
}
