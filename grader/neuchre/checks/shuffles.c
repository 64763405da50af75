// The checks of both shuffles. Any method passes that changes the order.
#include "inputs.h"

// A fair shuffle stays under this chi-squared limit all but once in 100,000
// times. Swapping each card with any card scores about 130.
enum { EACH = 150, CHI_SQUARED_LIMIT = 65, TRIES = 8 };

// Shuffles the first cards of a new deck. Returns whether the order changed,
// and gives the new place of the bottom card.
static bool shuffleCards(int count, bool asHand, int *bottom)
{
    Card wanted[CARDS];
    Card *cards[CARDS];
    suiteForgetBlocks();
    for (int i = 0; i < count; i++) {
        wanted[i] = suiteCardAt(i);
        cards[i] = &wanted[i];
    }
    suiteGiveCards(cards, count);
    if (asHand) {
        Hand *hand = suiteNewHand(cards, count);
        shuffleHand(hand);
        suiteReadHand(hand, cards, count);
    } else {
        Deck *deck = suiteNewDeck(cards, count);
        shuffle(deck);
        suiteExpectDeckSize(deck, count);
        memcpy(cards, deck->cards, sizeof cards);
    }
    suiteExpectSameCards(asHand ? "The hand" : "The deck", cards, wanted,
                         count);
    suiteExpectLive(1 + count + (asHand ? count : 0));
    bool isChanged = false;
    for (int i = 0; i < count; i++) {
        isChanged |= !suiteIsSameCard(cards[i], &wanted[i]);
        *bottom = suiteIsSameCard(cards[i], &wanted[0]) ? i : *bottom;
    }
    return isChanged;
}

static void expectNewOrder(int count, bool asHand)
{
    bool isChanged = false;
    for (int i = 0, bottom = 0; i < TRIES; i++) {
        suiteDoing("We shuffled a %s of %d cards.", asHand ? "hand" : "deck",
                   count);
        isChanged |= shuffleCards(count, asHand, &bottom);
    }
    EXPECT(isChanged, "They should be in another order, but they never were.");
}

static void shuffleFewer(int most, bool asHand)
{
    for (int count = most - 1, bottom = 0; count >= 0; count--) {
        suiteDoing("A %s is not always full, so we shuffled one with %s.",
                   asHand ? "hand" : "deck", suiteCardCount(count));
        shuffleCards(count, asHand, &bottom);
    }
}

static void shufflePartOfDeck(void)
{
    shuffleFewer(CARDS, false);
}

static void shufflePartOfHand(void)
{
    shuffleFewer(HAND, true);
}

static void measureBias(void)
{
    int seen[CARDS] = {0};
    for (int trial = 0, bottom = 0; trial < CARDS * EACH; trial++) {
        suiteDoing("We shuffled a deck %d times.", CARDS * EACH);
        shuffleCards(CARDS, false, &bottom);
        seen[bottom]++;
    }
    int squares = 0;
    int least = EACH;
    int most = EACH;
    for (int i = 0; i < CARDS; i++) {
        squares += (seen[i] - EACH) * (seen[i] - EACH);
        least = seen[i] < least ? seen[i] : least;
        most = seen[i] > most ? seen[i] : most;
    }
    EXPECT(squares / EACH < CHI_SQUARED_LIMIT,
           "The bottom card should land in each place about %d times, but it "
           "landed in one %d times and in another %d. The Fisher-Yates shuffle "
           "has no such bias.",
           EACH, least, most);
}

static void checkShuffle(void)
{
    expectNewOrder(CARDS, false);
    suiteAdviseOn(shufflePartOfDeck);
    suiteAdviseOn(measureBias);
}

static void checkShuffleHand(void)
{
    expectNewOrder(HAND, true);
    suiteAdviseOn(shufflePartOfHand);
}

const Check suiteShuffleChecks[] = {
    {"shuffle", checkShuffle, REQUIRED},
    {"shuffleHand", checkShuffleHand, CHALLENGE},
    {0}};
