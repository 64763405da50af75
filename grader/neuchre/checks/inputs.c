#include "inputs.h"

const char *const suiteWays[] = {
    [OWN_INPUTS] = "Your own functions made the cards or the deck, since this "
                   "function relies on how they do it.",
    [ZERO_IS_EMPTY] = "Our isHandEmpty returned 0 for an empty hand, since "
                      "your code expects that.",
    [ONE_IS_EMPTY] = "Your isHandEmpty returns 0 for an empty hand, but the "
                     "code that calls it expects 1, so we gave it 1. Make "
                     "them agree, or your own game will not work.",
    [TOP_IS_COUNT] = "An empty deck had a topCard of 0, as it does in your "
                     "createDeck.",
    NULL};

Card suiteCardAt(int index)
{
    return (Card){(Name)(NINE + index % NAMES), (Suit)(index / NAMES), -1};
}

Card **suiteNewCards(void)
{
    static Card *cards[CARDS];
    suiteForgetBlocks();
    for (int i = 0; i < CARDS; i++) {
        cards[i] = suiteLend(sizeof(Card), "a card");
        *cards[i] = suiteCardAt(i);
    }
    return cards;
}

void suiteGiveCards(Card *cards[], int count)
{
    for (int i = 0; i < count; i++) {
        cards[i] = memcpy(suiteMalloc(sizeof(Card)), cards[i], sizeof(Card));
    }
}

// A student who starts topCard at 0 throughout has made one mistake, in
// createDeck.
static int topCardOf(int count)
{
    static int whenEmpty = -1;
    static bool isKnown;
    if (!isKnown && suiteOtherWay(TOP_IS_COUNT)) {
        Deck *deck = SUITE_OWN(createDeck)();
        whenEmpty = deck != NULL && deck->topCard == 0 ? 0 : -1;
        suiteFree(deck);
    }
    isKnown = true;
    return whenEmpty + count;
}

Deck *suiteNewDeck(Card *const cards[], int count)
{
    Deck *deck = suiteCalloc(1, sizeof *deck);
    memcpy(deck->cards, cards, (size_t)count * sizeof(Card *));
    deck->topCard = topCardOf(count);
    return deck;
}

Hand *suiteNewHand(Card *const cards[], int count)
{
    CardNode *nodes[1 + HAND + 1] = {NULL}; // with a NULL at each end
    for (int i = 1; i <= count; i++) {
        nodes[i] = suiteMalloc(sizeof(CardNode));
    }
    for (int i = 1; i <= count; i++) {
        *nodes[i] = (CardNode){nodes[i + 1], nodes[i - 1], cards[i - 1]};
    }
    Hand *hand = suiteMalloc(sizeof *hand);
    *hand = (Hand){count, nodes[1]};
    return hand;
}

void suiteReadHand(const Hand *hand, Card *cards[], int count)
{
    const char *link = "The hand's firstCard";
    const CardNode *last = NULL;
    const CardNode *node = hand->firstCard;
    for (int i = 0; i < count; i++) {
        suiteExpectNode(link, node, sizeof *node, i + 1, count);
        suiteExpectLink(suiteWords("The prevCard of node %d", i + 1),
                        node->prevCard, last, "the node before it");
        cards[i] = node->thisCard;
        link = suiteWords("The nextCard of node %d", i + 1);
        last = node;
        node = node->nextCard;
    }
    suiteExpectLink(link, node, NULL, NULL);
    suiteExpectField("The hand's num_cards_in_hand", &hand->num_cards_in_hand,
                     count);
}

// Words for a pointer that should be a card's, but may be anything.
static const char *describeCard(const Card *card)
{
    return suiteIsLent(card) ? suiteWords("is %s", suiteCardName(card))
                             : suiteDescribe(card);
}

void suiteExpectHand(const Hand *hand, Card *const cards[], int count)
{
    Card *found[HAND];
    suiteReadHand(hand, found, count);
    for (int i = 0; i < count; i++) {
        EXPECT(found[i] == cards[i],
               "Card %d of the hand should now be %s, but it %s.", i + 1,
               suiteCardName(cards[i]), describeCard(found[i]));
    }
}

void suiteExpectDeck(const Deck *deck, Card *const cards[], int count)
{
    suiteExpectField("The deck's topCard", &deck->topCard, topCardOf(count));
    for (int i = 0; i < count; i++) {
        EXPECT(deck->cards[i] == cards[i],
               "The deck's cards[%d] should now be %s, but it %s.", i,
               suiteCardName(cards[i]), describeCard(deck->cards[i]));
    }
}

int suiteIndexOf(const Card *card)
{
    unsigned rank = (unsigned)card->name - NINE;
    bool isValid = rank < NAMES && (unsigned)card->suit < SUITS;
    return isValid ? (int)card->suit * NAMES + (int)rank : CARDS;
}

static void expectSameCards(const char *place, Card *const found[],
                            CardSet wanted)
{
    const int count = __builtin_popcountl(wanted);
    for (int i = 0; i < count; i++) {
        EXPECT(suiteIsLent(found[i]) || suiteIsLive(found[i]),
               "%s should now hold %s, but one of them %s.", place,
               suiteCardCount(count), suiteDescribe(found[i]));
        wanted &= ~(1UL << suiteIndexOf(found[i]));
    }
    if (wanted != 0) {
        const Card lost = suiteCardAt(__builtin_ctzl(wanted));
        suiteFail("%s should now hold %s, but it does not.", place,
                  suiteCardName(&lost));
    }
}

void suiteExpectHandOf(const char *name, const Hand *hand, CardSet wanted,
                       Card *found[HAND])
{
    suiteReadHand(hand, found, __builtin_popcountl(wanted));
    expectSameCards(name, found, wanted);
}

void suiteExpectDeckOf(const Deck *deck, int count)
{
    suiteExpectField("The deck's topCard", &deck->topCard, topCardOf(count));
    expectSameCards("The deck", deck->cards, FIRST_CARDS(count));
}

void suiteExpectResult(const Card *result, const Card *wanted)
{
    EXPECT(result == wanted, "It should return %s, but the result %s.",
           wanted != NULL ? suiteCardName(wanted) : "NULL",
           describeCard(result));
}

void suiteExpectAnswer(int answer, bool wanted)
{
    EXPECT((answer != 0) == wanted, "It should return %d, but it returned %d.",
           wanted, answer);
}

const char *suiteSuitName(Suit suit)
{
    static const char *const suits[] = {"Hearts", "Clubs", "Spades",
                                        "Diamonds"};
    return (unsigned)suit < SUITS ? suits[suit] : "(no valid suit)";
}

const char *suiteCardName(const Card *card)
{
    static const char *const names[] = {"Nine",  "Ten",  "Jack",
                                        "Queen", "King", "Ace"};
    unsigned rank = (unsigned)card->name - NINE;
    return suiteWords("%s_%s", rank < NAMES ? names[rank] : "(no valid name)",
                      suiteSuitName(card->suit));
}
