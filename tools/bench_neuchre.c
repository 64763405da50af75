// Times rounds of NEUchre with each level in both seats. The course's rules are
// timed with --lead winner.
#include <stdio.h>

#include "neuchre/computer/opponent.h"
#include "neuchre/game.h"
#include "tools/bench.h"

enum { ROUNDS = 2000 };

static void benchLevel(const Choice *level, bool euchre)
{
    double slowest = 0;
    double start = micros();
    for (unsigned seed = 0; seed < ROUNDS; seed++) {
        Game game;
        gameStart(&game, (Rules){seed, 1, true, true, euchre});
        while (game.state.round.toMove != NOBODY &&
               game.state.round.number == 1) {
            Observation seen = observe(&game);
            double asked = micros();
            Move move = opponentMove(level, &seen, rngForMove(&game));
            double taken = micros() - asked;
            slowest = taken > slowest ? taken : slowest;
            gamePlay(&game, move);
        }
    }
    printf("NEUchre, %s rules, %s in both seats: %.0f rounds a second; slowest "
           "decision "
           "%.2f ms\n",
           euchre ? "euchre" : "course", level->name,
           ROUNDS / (micros() - start) * 1e6, slowest / 1e3);
}

int main(void)
{
    for (const Choice *level = &LEVELS[1]; level->name != NULL; level++) {
        benchLevel(level, false);
        benchLevel(level, true);
    }
    return EXIT_SUCCESS;
}
