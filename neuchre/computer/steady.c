#include "neuchre/computer/computer.h"

#include "neuchre/hands.h"

// The count that each call needs.
typedef struct {
    int toOrder, toTake, toName;
} Needs;

// Under the course's rules: trumps and aces, for the three tricks that win.
static const Needs COURSE_NEEDS = {3, 3, 3};

// In Euchre, what did best in steady's games against itself. Ordering up hands
// the dealer a trump, and passing lets the other player choose.
static const Needs EUCHRE_NEEDS = {9, 4, 2};

static Needs needsOf(const Round *round)
{
    return round->euchre ? EUCHRE_NEEDS : COURSE_NEEDS;
}

// A trump or an ace counts 1. In Euchre a trump counts 2, and a bower 3.
static int strength(Bits hand, Trump trump)
{
    Bits trumps = hand & suitInPlay(trump.suit, trump);
    int count = bitsCount(trumps | (hand & cardsNamed(ACE)));
    if (trump.hasBowers) {
        count += bitsCount(trumps) + bitsCount(trumps & cardsNamed(JACK));
    }
    return count;
}

bool steadyOrders(const Round *round, int seat, Bits hand)
{
    Trump trump = {suitOf(round->turnedUp), round->euchre};
    if (seat == round->dealer) {
        return strength(hand | bit(round->turnedUp), trump) >=
               needsOf(round).toTake;
    }
    return strength(hand, trump) >= needsOf(round).toOrder;
}

Move steadyNames(const Round *round, int seat, Bits hand)
{
    Move best = MOVE_PASS;
    int bestStrength = seat == round->dealer ? -1 : needsOf(round).toName - 1;
    for (Suit suit = HEARTS; suit <= DIAMONDS; suit++) {
        int count = strength(hand, (Trump){suit, round->euchre});
        if (suit != suitOf(round->turnedUp) && count > bestStrength) {
            best = moveOfSuit(suit);
            bestStrength = count;
        }
    }
    return best;
}

Move steadyDiscards(Bits hand, Trump trump)
{
    Bits plain = hand & ~suitInPlay(trump.suit, trump);
    return lowestCard(plain != 0 ? plain : hand, trump);
}

Move steadyMove(const Observation *seen)
{
    const Round *round = &seen->round;
    switch (round->phase) {
    case ORDERING:
        return steadyOrders(round, round->toMove, seen->hand)
                   ? moveOfSuit(round->trump)
                   : MOVE_PASS;
    case NAMING:
        return steadyNames(round, round->toMove, seen->hand);
    case DISCARDING:
        return steadyDiscards(seen->hand, trumpOf(round));
    case PLAYING:
        break;
    }
    return bestCard(seen->hand, cardLed(round), trumpOf(round));
}
