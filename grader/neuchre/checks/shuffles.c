// The checks of shuffle and shuffleHand.
#include "inputs.h"

// A fair shuffle stays under this chi-squared limit all but once in 100,000
// times. Swapping each card with any card scores about 130.
enum { EACH = 150, CHI_SQUARED_LIMIT = 65, TRIALS = CARDS * EACH };

// A slow shuffle gets fewer trials, so that it does not run out of time.
enum { MAX_DRAWS = 2000000, FEWEST_TRIALS = 8 };

// Shuffles the first cards of a new deck, and gives the place that each came
// from. Returns whether any has moved.
static bool shuffleCards(int count, bool asHand, int from[CARDS])
{
    Card **cards = suiteNewCards();
    suiteGiveCards(cards, count);
    if (asHand) {
        Hand *hand = suiteNewHand(cards, count);
        shuffleHand(hand);
        suiteExpectHandOf("The hand", hand, FIRST_CARDS(count), cards);
    } else {
        Deck *deck = suiteNewDeck(cards, count);
        shuffle(deck);
        suiteExpectDeckOf(deck, count);
        cards = deck->cards;
    }
    suiteExpectLive(1 + count + (asHand ? count : 0));
    bool isChanged = false;
    for (int i = 0; i < count; i++) {
        from[i] = suiteIndexOf(cards[i]);
        isChanged |= from[i] != i;
    }
    return isChanged;
}

static void shuffleFewer(int most, bool asHand)
{
    int from[CARDS];
    PART (COSTS_ADVICE) {
        for (int count = most - 1; count >= 0; count--) {
            suiteDoing("A %s is not always full, so we shuffled one with %s.",
                       asHand ? "hand" : "deck", suiteCardCount(count));
            shuffleCards(count, asHand, from);
        }
    }
}

// `seen` counts the times that the bottom card landed in each place.
static void adviseOnBias(const int seen[CARDS])
{
    int squares = 0;
    int least = EACH;
    int most = EACH;
    for (int i = 0; i < CARDS; i++) {
        squares += (seen[i] - EACH) * (seen[i] - EACH);
        least = seen[i] < least ? seen[i] : least;
        most = seen[i] > most ? seen[i] : most;
    }
    if (squares / EACH >= CHI_SQUARED_LIMIT) {
        suiteNote(NOTE_ADVICE,
                  "In %d shuffles the bottom card should land in each place "
                  "about %d times, but it landed in one %d times and in "
                  "another %d. The Fisher-Yates shuffle has no such bias.",
                  TRIALS, EACH, least, most);
    }
}

CHECK(shuffle)
{
    int first[CARDS], from[CARDS];
    int seen[CARDS] = {0};
    bool varies = false;
    int trial = 0;
    suiteRandom.ignoresSeeds = true; // so that each trial gets other numbers
    for (; trial < TRIALS &&
           (trial < FEWEST_TRIALS || suiteRandom.draws < MAX_DRAWS);
         trial++) {
        suiteDoing("We shuffled a full deck, in trial %d of %d.", trial + 1,
                   TRIALS);
        int *order = trial == 0 ? first : from;
        shuffleCards(CARDS, false, order);
        for (int i = 0; i < CARDS; i++) {
            varies |= order[i] != first[i];
            seen[i] += order[i] == 0;
        }
    }
    suiteDoing("We shuffled %d new decks.", trial);
    EXPECT(varies, "Each should be in another order, which depends on rand, "
                   "but they all ended in the same order.");
    shuffleFewer(CARDS, false);
    if (trial == TRIALS) {
        adviseOnBias(seen);
    }
}

CHECK(shuffleHand)
{
    int from[CARDS];
    bool isChanged = false;
    for (int trial = 0; trial < FEWEST_TRIALS; trial++) {
        suiteDoing("We shuffled a hand of %d cards.", HAND);
        isChanged |= shuffleCards(HAND, true, from);
    }
    EXPECT(isChanged, "They should be in another order, but they never were.");
    shuffleFewer(HAND, true);
}
