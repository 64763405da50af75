#include "neuchre/game.h"

Move cardLed(const Round *round)
{
    return round->trick[round->leader];
}

Card *cardToFollow(const Round *round, Card *card)
{
    if (cardLed(round) == NO_MOVE) {
        return NULL;
    }
    *card = cardOf(cardLed(round));
    return card;
}

int listHand(const Game *game, int seat, Move cards[NUM_CARDS_IN_HAND + 1])
{
    int count = 0;
    for (const CardNode *node = game->hands[seat]->firstCard; node != NULL;
         node = node->nextCard) {
        cards[count++] = moveOfCard(node->thisCard);
    }
    return count;
}

Observation observe(const Game *game)
{
    const Round *round = &game->round;
    bool deals = round->toMove == round->dealer;
    Observation seen = {*round, .discard = deals ? game->discard : NO_MOVE};

    Hand *hand = game->hands[round->toMove];
    Card card;
    Card *led = cardToFollow(round, &card);
    for (const CardNode *node = hand->firstCard; node; node = node->nextCard) {
        seen.hand |= bit(moveOfCard(node->thisCard));
        if (isLegalMove(hand, led, node->thisCard)) {
            seen.legal |= bit(moveOfCard(node->thisCard));
        }
    }
    Bits turnedSuit = bit(moveOfSuit(round->trump));
    if (round->phase == ORDERING) {
        seen.legal = turnedSuit | bit(MOVE_PASS);
    } else if (round->phase == NAMING) {
        seen.legal = (ALL_CALLS & ~turnedSuit) | (deals ? 0 : bit(MOVE_PASS));
    }
    return seen;
}
