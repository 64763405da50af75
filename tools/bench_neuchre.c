// Usage: bench_neuchre [PAIRS]
// Times each level of NEUchre, in CPU time. Then plays Euchre between expert
// and a baseline: the same search, counting points and blind to the score.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/base/macros.h"
#include "neuchre/computer/computer.h"
#include "neuchre/game.h"

enum { ROUNDS = 2000, USUAL_PAIRS = 5000 };

static double cpuSeconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

// The course's rules are timed with --lead winner.
static void benchLevel(const Choice *level, bool euchre)
{
    double slowest = 0;
    double start = cpuSeconds();
    for (unsigned seed = 0; seed < ROUNDS; seed++) {
        Game game;
        gameStart(&game, (Rules){seed, 1, true, true, euchre});
        while (game.state.round.toMove != NOBODY &&
               game.state.round.number == 1) {
            Observation seen = observe(&game);
            double asked = cpuSeconds();
            Move move = opponentMove(level, &seen, rngForMove(&game));
            slowest = fmax(slowest, cpuSeconds() - asked);
            gamePlay(&game, move);
        }
    }
    printf("NEUchre, %s rules, %s in both seats: %.0f rounds a second; slowest "
           "decision %.2f ms\n",
           euchre ? "euchre" : "course", level->name,
           ROUNDS / (cpuSeconds() - start), slowest * 1e3);
}

// An ending is worth the player's points less the other's.
static Stakes pointStakes(void)
{
    return (Stakes){{{-2, -1, -1, 2, 2, 2}, {-2, -2, -2, 1, 1, 2}}};
}

typedef struct {
    double seconds;
    long moves;
} Effort;

static Effort efforts[2]; // the baseline's, and expert's

static Move timedMove(const Game *game, bool isExpert)
{
    Observation seen = observe(game);
    if (bitsRest(seen.legal) == 0) {
        return bitsFirst(seen.legal);
    }
    Rng rng = rngForMove(game);
    double start = cpuSeconds();
    Stakes stakes = isExpert ? stakesOf(&seen) : pointStakes();
    Move move = expertChoose(&seen, &stakes, &rng).move;
    efforts[isExpert].seconds += cpuSeconds() - start;
    efforts[isExpert].moves++;
    return move;
}

static bool expertWins(unsigned seed, GameScore from, int seat)
{
    Game game;
    gameStart(&game, (Rules){seed, 1, true, true, true});
    game.state.score = from;
    while (game.state.round.toMove != NOBODY) {
        gamePlay(&game, timedMove(&game, game.state.round.toMove == seat));
    }
    return scoreOf(game.state.score, seat) >= POINTS_TO_WIN;
}

// Each seed is played twice with the seats swapped, so the cards' luck cancels.
static void benchAgainstPoints(GameScore from, long pairs)
{
    double sum = 0;
    double squares = 0;
    for (unsigned seed = 0; seed < pairs; seed++) {
        double share =
            (expertWins(seed, from, 0) + expertWins(seed, from, 1)) / 2.0;
        sum += share;
        squares += share * share;
    }
    double mean = sum / (double)pairs;
    double variance = squares / (double)pairs - mean * mean;
    printf("Euchre from %d-%d: expert wins %.4f +/- %.4f (95%%) of %ld pairs "
           "of games against counting points\n",
           from.player1_score, from.player2_score, mean,
           1.96 * sqrt(variance / (double)pairs), pairs);
}

int main(int argc, char *argv[])
{
    static const GameScore starts[] = {{0, 0}, {7, 7}, {8, 8},
                                       {8, 9}, {9, 8}, {9, 9}};
    for (const Choice *level = &LEVELS[1]; level->name != NULL; level++) {
        benchLevel(level, false);
        benchLevel(level, true);
    }
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        benchAgainstPoints(starts[i],
                           argc > 1 ? strtol(argv[1], NULL, 10) : USUAL_PAIRS);
    }
    printf("expert decides at %.2f times the speed of counting points\n",
           (efforts[0].seconds / (double)efforts[0].moves) /
               (efforts[1].seconds / (double)efforts[1].moves));
    return EXIT_SUCCESS;
}
