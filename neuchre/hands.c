#include "neuchre/hands.h"

Hand *handOf(Bits set, HandSpace *space)
{
    Hand *hand = &space->hand;
    *hand = (Hand){0};
    for (; set != 0; set = bitsRest(set)) {
        int i = hand->num_cards_in_hand++;
        space->cards[i] = cardOf(bitsFirst(set));
        space->nodes[i] = (CardNode){hand->firstCard, NULL, &space->cards[i]};
        if (i > 0) {
            space->nodes[i - 1].prevCard = &space->nodes[i];
        }
        hand->firstCard = &space->nodes[i];
    }
    return hand;
}

Bits cardsIn(const Hand *hand)
{
    Bits set = 0;
    for (const CardNode *node = hand->firstCard; node; node = node->nextCard) {
        set |= bit(moveOfCard(node->thisCard));
    }
    return set;
}

Bits legalCards(Bits set, Move led)
{
    if (led == NO_MOVE) {
        return set;
    }
    HandSpace space;
    Hand *hand = handOf(set, &space);
    Card lead = cardOf(led);
    for (const CardNode *node = hand->firstCard; node; node = node->nextCard) {
        if (!isLegalMove(hand, &lead, node->thisCard)) {
            set &= ~bit(moveOfCard(node->thisCard));
        }
    }
    return set;
}

int listHand(Bits set, Suit trump, Move cards[MAX_HELD])
{
    HandSpace space;
    Hand *hand = handOf(set, &space);
    sortHand(hand, trump);
    int count = 0;
    for (const CardNode *node = hand->firstCard; node; node = node->nextCard) {
        cards[count++] = moveOfCard(node->thisCard);
    }
    return count;
}
