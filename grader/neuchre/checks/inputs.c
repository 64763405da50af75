#include "inputs.h"

const Check *const suiteGroups[] = {suiteDeckChecks, suiteHandChecks,
                                    suiteShuffleChecks, suiteRuleChecks, NULL};

static Card *lent[CARDS];

Card suiteCardAt(int index)
{
    return (Card){(Name)(NINE + index % NAMES), (Suit)(index / NAMES), -1};
}

Card **suiteNewCards(void)
{
    static Card *cards[CARDS];
    suiteForgetBlocks();
    for (int i = 0; i < CARDS; i++) {
        cards[i] = lent[i] = suiteLend(sizeof(Card), "a card");
        *cards[i] = suiteCardAt(i);
    }
    return cards;
}

Deck *suiteNewDeck(Card *const cards[], int count)
{
    Deck *deck = suiteCalloc(1, sizeof *deck);
    for (int i = 0; i < count; i++) {
        deck->cards[i] = cards[i];
    }
    deck->topCard = count - 1;
    return deck;
}

Hand *suiteNewHand(Card *const cards[], int count)
{
    Hand *hand = suiteMalloc(sizeof *hand);
    *hand = (Hand){count, NULL};
    for (int i = count - 1; i >= 0; i--) {
        CardNode *node = suiteMalloc(sizeof *node);
        *node = (CardNode){hand->firstCard, NULL, cards[i]};
        if (hand->firstCard != NULL) {
            hand->firstCard->prevCard = node;
        }
        hand->firstCard = node;
    }
    return hand;
}

static void expectField(const char *name, const int *field, int wanted)
{
    EXPECT(!suiteIsUnset(field, sizeof *field),
           "%s should be %d, but it was never set", name, wanted);
    EXPECT(*field == wanted, "%s should be %d, but it is %d", name, wanted,
           *field);
}

void suiteReadHand(const Hand *hand, Card *cards[], int count)
{
    char link[32] = "firstCard";
    const CardNode *last = NULL;
    const CardNode *node = hand->firstCard;
    for (int i = 0; i < count; i++) {
        EXPECT(suiteIsLive(node), "%s should point to node %d of %d, but it %s",
               link, i + 1, count, suiteDescribe(node));
        suiteExpectBlock("a node", node, sizeof *node);
        EXPECT(node->prevCard == last,
               "node %d's prevCard should %s, but it %s", i + 1,
               i == 0 ? "be NULL" : "point to the node before",
               suiteDescribe(node->prevCard));
        cards[i] = node->thisCard;
        snprintf(link, sizeof link, "node %d's nextCard", i + 1);
        last = node;
        node = node->nextCard;
    }
    EXPECT(node == NULL, "%s should be NULL, but it %s", link,
           suiteIsLive(node) ? "points to a node" : suiteDescribe(node));
    expectField("num_cards_in_hand", &hand->num_cards_in_hand, count);
}

void suiteExpectDeckSize(const Deck *deck, int count)
{
    expectField("topCard", &deck->topCard, count - 1);
}

// Words for a pointer that should be a card's, but may be anything.
static const char *describeCard(const Card *card)
{
    static char words[48];
    for (int i = 0; i < CARDS; i++) {
        if (card != NULL && card == lent[i]) {
            snprintf(words, sizeof words, "is %s", suiteCardName(card));
            return words;
        }
    }
    return suiteDescribe(card);
}

void suiteExpectHand(const Hand *hand, Card *const cards[], int count)
{
    Card *found[CARDS];
    suiteReadHand(hand, found, count);
    for (int i = 0; i < count; i++) {
        EXPECT(found[i] == cards[i],
               "card %d of the hand should be %s, but it %s", i + 1,
               suiteCardName(cards[i]), describeCard(found[i]));
    }
}

void suiteExpectDeck(const Deck *deck, Card *const cards[], int count)
{
    suiteExpectDeckSize(deck, count);
    for (int i = 0; i < count; i++) {
        EXPECT(deck->cards[i] == cards[i], "cards[%d] should be %s, but it %s",
               i, suiteCardName(cards[i]), describeCard(deck->cards[i]));
    }
}

void suiteExpectSameCards(const char *place, Card *const found[],
                          Card *const wanted[], int count)
{
    for (int w = 0; w < count; w++) {
        int f = 0;
        while (f < count && found[f] != wanted[w]) {
            f++;
        }
        EXPECT(f < count, "%s should hold %s, but it does not", place,
               suiteCardName(wanted[w]));
    }
}

void suiteExpectResult(const Card *result, const Card *wanted)
{
    EXPECT(result == wanted, "the result should be %s, but it %s",
           suiteCardName(wanted), describeCard(result));
}

void suiteExpectNumber(int result, int wanted)
{
    EXPECT(result == wanted, "it should return %d, but it returned %d", wanted,
           result);
}

const char *suiteSuitName(Suit suit)
{
    static const char *const suits[] = {"Hearts", "Clubs", "Spades",
                                        "Diamonds"};
    return (unsigned)suit < SUITS ? suits[suit] : "(no suit)";
}

const char *suiteCardName(const Card *card)
{
    static const char *const names[] = {"Nine",  "Ten",  "Jack",
                                        "Queen", "King", "Ace"};
    static char words[CARDS][24];
    static int turn;
    if (card == NULL) {
        return "NULL";
    }
    unsigned rank = (unsigned)card->name - NINE;
    turn = (turn + 1) % CARDS;
    snprintf(words[turn], sizeof words[turn], "%s_%s",
             rank < NAMES ? names[rank] : "(no name)",
             suiteSuitName(card->suit));
    return words[turn];
}
