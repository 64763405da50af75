// Times rounds of NEUchre with each level in both seats.
#include <stdio.h>

#include "neuchre/computer/opponent.h"
#include "neuchre/game.h"
#include "tools/bench.h"

enum { ROUNDS = 2000 };

static void benchLevel(const Choice *level)
{
    double slowest = 0;
    double start = micros();
    for (unsigned seed = 0; seed < ROUNDS; seed++) {
        Game game;
        gameStart(&game, (Rules){seed, 1, true, true});
        while (game.state.round.toMove != NOBODY) {
            Observation seen = observe(&game);
            double asked = micros();
            Move move = opponentMove(level, &seen, rngForMove(&game));
            double taken = micros() - asked;
            slowest = taken > slowest ? taken : slowest;
            gamePlay(&game, move);
        }
    }
    printf("NEUchre, %s in both seats: %.0f rounds a second; slowest decision "
           "%.2f ms\n",
           level->name, ROUNDS / (micros() - start) * 1e6, slowest / 1e3);
}

int main(void)
{
    for (const Choice *level = &LEVELS[1]; level->name != NULL; level++) {
        benchLevel(level);
    }
    return EXIT_SUCCESS;
}
