// Times rounds through NEUchre's own loop, with this file as its host.
#include <stdio.h>

#include "neuchre/computer/opponent.h"
#include "tools/bench.h"

enum { ROUNDS = 2000 };

int gameMain(int argc, char *argv[]);

struct Host {
    Level level;
    unsigned dealt;
    Rng rng;
    double slowest;
};

static Host theHost;

Host *openHost(int argc, char *argv[])
{
    (void)argc, (void)argv;
    return &theHost;
}

bool nextGame(Host *host, Rules *rules)
{
    *rules = (Rules){host->dealt, 1, true, true};
    return host->dealt++ < ROUNDS;
}

bool nextMove(Host *host, const Game *game, Move *move)
{
    Observation seen = observe(game);
    double start = micros();
    *move = opponentMove(host->level, &seen, rngStream(rngNext(&host->rng), 0));
    double taken = micros() - start;
    host->slowest = taken > host->slowest ? taken : host->slowest;
    return true;
}

void tell(Host *host, const Game *game, Event event)
{
    (void)host, (void)game, (void)event;
}

int closeHost(Host *host)
{
    (void)host;
    return EXIT_SUCCESS;
}

int main(void)
{
    for (Level level = STEADY; level <= EXPERT; level++) {
        theHost = (Host){.level = level};
        double start = micros();
        gameMain(0, NULL);
        printf("NEUchre, %s in both seats: %.0f rounds a second; slowest "
               "decision %.2f ms\n",
               LEVEL_NAMES[level], ROUNDS / (micros() - start) * 1e6,
               theHost.slowest / 1e3);
    }
    return EXIT_SUCCESS;
}
