#include "neuchre/hands.h"

// Room for a Hand, its nodes and its cards.
typedef struct {
    Hand hand;
    CardNode nodes[MAX_HELD];
    Card cards[MAX_HELD];
} HandSpace;

// The hand lives in the space: it is neither added to nor destroyed. Each
// card's value is its Move.
static Hand *handOf(Bits set, Trump trump, HandSpace *space)
{
    Hand *hand = &space->hand;
    *hand = (Hand){0};
    for (; set != 0; set = bitsRest(set)) {
        int i = hand->num_cards_in_hand++;
        space->cards[i] = cardInPlay(bitsFirst(set), trump);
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

Bits legalCards(Bits set, Move led, Trump trump)
{
    if (led == NO_MOVE) {
        return set;
    }
    HandSpace space;
    Hand *hand = handOf(set, trump, &space);
    Card lead = cardInPlay(led, trump);
    for (const CardNode *node = hand->firstCard; node; node = node->nextCard) {
        if (!isLegalMove(hand, &lead, node->thisCard)) {
            set &= ~bit(node->thisCard->value);
        }
    }
    return set;
}

bool beats(Move followed, Move led, Trump trump)
{
    Card lead = cardInPlay(led, trump);
    Card reply = cardInPlay(followed, trump);
    return !whoWon(&lead, &reply, trump.suit);
}

Move bestCard(Bits set, Move led, Trump trump)
{
    HandSpace space;
    Hand *hand = handOf(set, trump, &space);
    if (led == NO_MOVE) {
        return getBestMove(hand, NULL, trump.suit)->value;
    }
    Card lead = cardInPlay(led, trump);
    return getBestMove(hand, &lead, trump.suit)->value;
}

static int list(const Hand *hand, Move cards[])
{
    int count = 0;
    for (const CardNode *node = hand->firstCard; node; node = node->nextCard) {
        cards[count++] = node->thisCard->value;
    }
    return count;
}

int listHand(Bits set, Trump trump, Move cards[])
{
    HandSpace space;
    Hand *hand = handOf(set, trump, &space);
    sortHand(hand, trump.suit);
    return list(hand, cards);
}

int listBySuit(Bits set, const Round *round, Move cards[MAX_HELD])
{
    // After each suit comes one of the other colour.
    static const Suit next[] = {[HEARTS] = CLUBS,
                                [CLUBS] = DIAMONDS,
                                [DIAMONDS] = SPADES,
                                [SPADES] = HEARTS};
    // A suit that has been turned down will not be trump, so it has no bowers.
    Trump trump = {round->trump, round->euchre && round->phase != NAMING};
    int count = 0;
    Suit suit = trump.suit;
    do {
        count += listHand(set & suitInPlay(suit, trump), trump, cards + count);
        suit = next[suit];
    } while (suit != trump.suit);
    return count;
}

int listShuffled(Bits set, Trump trump, Move cards[MAX_HELD])
{
    HandSpace space;
    Hand *hand = handOf(set, trump, &space);
    shuffleHand(hand);
    return list(hand, cards);
}
