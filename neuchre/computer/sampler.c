#include "neuchre/computer/computer.h"

// A hand that fits the calls is preferred, but people do not call by the count,
// so after this many tries the last hand stands.
enum { TRIES = 6 };

// Whether steady would have called as the other player did, with these cards.
static bool fitsCalls(const Round *round, int other, Bits dealt)
{
    if (round->turnedUp == NO_MOVE) {
        return true;
    }
    bool deals = other == round->dealer;
    bool made = round->maker == other;
    bool turnedDown = !round->pickedUp && round->phase != ORDERING;
    bool couldOrder = !deals || made || turnedDown;
    bool couldName = turnedDown && (!deals || made);
    if (couldOrder &&
        steadyOrders(round, other, dealt) != (made && !turnedDown)) {
        return false;
    }
    return !couldName || steadyNames(round, other, dealt) ==
                             (made ? moveOfSuit(round->trump) : MOVE_PASS);
}

Bits sampleOtherHand(const Observation *seen, Rng *rng)
{
    const Round *round = &seen->round;
    int other = 1 - round->toMove;
    Bits possible = cardsOut(seen);
    int size = NUM_CARDS_IN_HAND - bitsCount(round->played[other]);

    // A dealer who picked up a trump is taken to have kept it, unless the play
    // has shown otherwise.
    Bits known = 0;
    if (round->turnedUp != NO_MOVE && size > 0) {
        known = possible & bit(round->turnedUp);
    }
    int unknown = size - (known != 0);
    for (int try = 1;; try++) {
        Bits hand = known;
        for (int i = 0; i < unknown; i++) {
            hand |= bit(bitsRandom(possible & ~hand, rng));
        }
        if (try == TRIES ||
            fitsCalls(round, other, hand | round->played[other])) {
            return hand;
        }
    }
}
