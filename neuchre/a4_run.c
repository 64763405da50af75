// NEUchre: five cards each, a trump suit, five tricks. The rules of calling are
// here, as the course asks; game.c plays the rest of a round.
#include "common/app/app.h"
#include "neuchre/game_type.h"
#include "neuchre/round.h"

// The non-dealer and then the dealer may take the turned-up suit, and the
// dealer then picks that card up. If neither does, the non-dealer may name
// another suit, and then the dealer must.
void getTrump(Round *round, Move call)
{
    if (call == MOVE_PASS) {
        if (round->toMove == round->dealer) {
            round->phase = NAMING;
        }
        round->toMove = 1 - round->toMove;
        return;
    }
    round->maker = round->toMove;
    round->trump = suitOf(call);
    if (round->phase == ORDERING) {
        round->pickedUp = true;
        round->phase = DISCARDING;
        round->toMove = round->dealer;
    }
}

int main(int argc, char *argv[])
{
    return appMain(&NEUCHRE, argc, argv);
}
