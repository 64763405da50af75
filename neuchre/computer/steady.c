#include "neuchre/computer/steady.h"

#include "neuchre/hands.h"

enum { ENOUGH = 3 }; // trumps and aces, for the three tricks that win

static int strength(Bits hand, Suit trump)
{
    Bits good = cardsOfSuit(trump);
    for (Suit suit = HEARTS; suit <= DIAMONDS; suit++) {
        good |= bit(moveOfCard(&(Card){ACE, suit, -1}));
    }
    return bitsCount(hand & good);
}

bool steadyOrders(Bits hand, Move turnedUp, bool deals)
{
    return strength(deals ? hand | bit(turnedUp) : hand, suitOf(turnedUp)) >=
           ENOUGH;
}

Move steadyNames(Bits hand, Move turnedDown, bool deals)
{
    Move best = MOVE_PASS;
    int bestStrength = deals ? -1 : ENOUGH - 1;
    for (Suit suit = HEARTS; suit <= DIAMONDS; suit++) {
        if (suit != suitOf(turnedDown) && strength(hand, suit) > bestStrength) {
            best = moveOfSuit(suit);
            bestStrength = strength(hand, suit);
        }
    }
    return best;
}

Move steadyDiscards(Bits hand, Suit trump)
{
    Bits plain = hand & ~cardsOfSuit(trump);
    Move cheapest = bitsFirst(plain != 0 ? plain : hand);
    for (; plain != 0; plain = bitsRest(plain)) {
        if (cardOf(bitsFirst(plain)).name < cardOf(cheapest).name) {
            cheapest = bitsFirst(plain);
        }
    }
    return cheapest;
}

Move steadyMove(const Observation *seen)
{
    const Round *round = &seen->round;
    bool deals = round->toMove == round->dealer;
    switch (round->phase) {
    case ORDERING:
        return steadyOrders(seen->hand, round->turnedUp, deals)
                   ? moveOfSuit(round->trump)
                   : MOVE_PASS;
    case NAMING:
        return steadyNames(seen->hand, round->turnedUp, deals);
    case DISCARDING:
        return steadyDiscards(seen->hand, round->trump);
    case PLAYING:
        break;
    }
    HandSpace space;
    Card led = cardOf(cardLed(round));
    return moveOfCard(getBestMove(handOf(seen->hand, &space),
                                  cardLed(round) == NO_MOVE ? NULL : &led,
                                  round->trump));
}
