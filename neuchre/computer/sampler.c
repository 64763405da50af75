#include "neuchre/computer/sampler.h"

#include "neuchre/computer/steady.h"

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
        steadyOrders(dealt, round->turnedUp, deals) != (made && !turnedDown)) {
        return false;
    }
    return !couldName || steadyNames(dealt, round->turnedUp, deals) ==
                             (made ? moveOfSuit(round->trump) : MOVE_PASS);
}

Bits sampleOtherHand(const Observation *seen, Rng *rng)
{
    const Round *round = &seen->round;
    int other = 1 - round->toMove;
    Bits possible = ALL_CARDS & ~seen->hand & ~round->played[0] &
                    ~round->played[1] & ~round->lacks[other];
    if (seen->discard != NO_MOVE) {
        possible &= ~bit(seen->discard);
    }
    int size = NUM_CARDS_IN_HAND - bitsCount(round->played[other]);

    // A dealer who picked up a trump is taken to have kept it, unless the play
    // has shown otherwise.
    Bits known = 0;
    if (round->turnedUp != NO_MOVE) {
        if (round->pickedUp && other == round->dealer && size > 0) {
            known = possible & bit(round->turnedUp);
        }
        possible &= ~bit(round->turnedUp);
    }
    for (int try = 1;; try++) {
        Bits hand = known;
        while (bitsCount(hand) < size) {
            hand |= bit(bitsRandom(possible & ~hand, rng));
        }
        if (try == TRIES ||
            fitsCalls(round, other, hand | round->played[other])) {
            return hand;
        }
    }
}
