// The checks of both shuffles. Any method passes if it is unbiased.
#include "inputs.h"

// With 24 kinds of outcome, a fair shuffle passes this chi-squared limit all
// but once in 100,000 times. Swapping each card with any card scores about 130.
enum { OUTCOMES = 24, EACH = 150, CHI_SQUARED_LIMIT = 65, FEW = 4 };

// Shuffles the first cards, and lists them in their new order.
typedef void Shuffler(Card *const cards[], int count, Card *shuffled[]);

static void shuffleAsDeck(Card *const cards[], int count, Card *shuffled[])
{
    Deck *deck = suiteNewDeck(cards, count);
    shuffle(deck);
    suiteExpectDeckSize(deck, count);
    suiteExpectLive(1);
    for (int i = 0; i < count; i++) {
        shuffled[i] = deck->cards[i];
    }
}

static void shuffleAsHand(Card *const cards[], int count, Card *shuffled[])
{
    Hand *hand = suiteNewHand(cards, count);
    shuffleHand(hand);
    suiteReadHand(hand, shuffled, count);
    suiteExpectLive(1 + count);
}

// Numbers the orders of a few cards from 0, or for more cards gives the place
// of the nine of hearts.
static int outcomeOf(Card *const shuffled[], int count)
{
    int outcome = 0;
    for (int i = 0; i < count; i++) {
        int lowerAfter = 0;
        for (int later = i + 1; later < count; later++) {
            lowerAfter += shuffled[later]->name < shuffled[i]->name;
        }
        if (count == FEW) {
            outcome = outcome * (count - i) + lowerAfter;
        } else if (shuffled[i]->name == NINE && shuffled[i]->suit == HEARTS) {
            outcome = i;
        }
    }
    return outcome;
}

static void expectFair(Shuffler *shuffler, int count, const char *outcomeName)
{
    Card **cards = suiteNewCards();
    int seen[OUTCOMES] = {0};
    suiteDoing("shuffling %d cards %d times", count, OUTCOMES * EACH);
    for (int trial = 0; trial < OUTCOMES * EACH; trial++) {
        Card *shuffled[CARDS];
        suiteForgetBlocks();
        shuffler(cards, count, shuffled);
        suiteExpectSameCards("the result", shuffled, cards, count);
        seen[outcomeOf(shuffled, count)]++;
    }
    int squares = 0;
    int least = EACH;
    int most = EACH;
    for (int i = 0; i < OUTCOMES; i++) {
        squares += (seen[i] - EACH) * (seen[i] - EACH);
        least = seen[i] < least ? seen[i] : least;
        most = seen[i] > most ? seen[i] : most;
    }
    EXPECT(squares / EACH < CHI_SQUARED_LIMIT,
           "each %s should come up about %d times, but one came %d times and "
           "another %d: use Fisher-Yates, and do not call srand",
           outcomeName, EACH, least, most);
}

static void checkShuffler(Shuffler *shuffler, int mostCards)
{
    srand(1);
    for (int count = mostCards; count >= 0; count--) {
        Card **cards = suiteNewCards();
        Card *shuffled[CARDS];
        suiteDoing("shuffling %d cards", count);
        shuffler(cards, count, shuffled);
        suiteExpectSameCards("the result", shuffled, cards, count);
    }
    expectFair(shuffler, FEW, "order");
}

static void checkShuffle(void)
{
    checkShuffler(shuffleAsDeck, CARDS);
    expectFair(shuffleAsDeck, CARDS, "place for the bottom card");
}

static void checkShuffleHand(void)
{
    checkShuffler(shuffleAsHand, HAND);
}

const Check suiteShuffleChecks[] = {
    {"shuffle", checkShuffle}, {"shuffleHand", checkShuffleHand}, {NULL, NULL}};
