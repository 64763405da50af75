#include "memory/review/review.h"

#include "memory/computer/computer.h"

int parOf(Deal deal)
{
    Game game;
    gameStart(&game, deal);
    while (game.current != NOBODY) {
        Rng stream = rngStream(deal.seed, 0); // as with --p1 recall
        gamePlay(&game, opponentChoose(&RECALL, &game.shown, 0, stream).place);
    }
    gameClear(&game);
    return gameTurnsPlayed(&game);
}
