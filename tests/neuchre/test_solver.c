#include "neuchre/computer/computer.h"
#include "tests/neuchre/rulebook.h"
#include "tests/support/check.h"

// The leader's tricks by brute force: every line is played to the end.

static int bruteDeal(const OpenDeal *deal);

static int bruteTrick(const OpenDeal *deal, Move led, Move followed)
{
    int leader = deal->leader;
    OpenDeal next = *deal;
    next.hands[leader] &= ~bit(led);
    next.hands[1 - leader] &= ~bit(followed);
    if (!bookBeats(followed, led, deal->trump)) {
        return 1 + bruteDeal(&next);
    }
    if (!deal->winnerLeads) {
        return bruteDeal(&next);
    }
    next.leader = 1 - leader;
    return bitsCount(next.hands[0]) - bruteDeal(&next);
}

static int bruteLead(const OpenDeal *deal, Move led)
{
    Bits hand = deal->hands[1 - deal->leader];
    int fewest = NUM_CARDS_IN_HAND;
    for (Bits rest = hand; rest != 0; rest = bitsRest(rest)) {
        if (bookAllows(hand, led, bitsFirst(rest), deal->trump)) {
            int tricks = bruteTrick(deal, led, bitsFirst(rest));
            fewest = tricks < fewest ? tricks : fewest;
        }
    }
    return fewest;
}

static int bruteDeal(const OpenDeal *deal)
{
    int most = 0;
    for (Bits rest = deal->hands[deal->leader]; rest; rest = bitsRest(rest)) {
        int tricks = bruteLead(deal, bitsFirst(rest));
        most = tricks > most ? tricks : most;
    }
    return most;
}

TEST(theSolverAgreesWithBruteForceWithBowersAndWithout)
{
    Rng rng = {9};
    int results[NUM_CARDS_IN_HAND + 1] = {0};
    int bowersMattered = 0;
    for (int trial = 0; trial < 4000; trial++) {
        OpenDeal deal = {.leader = rngBelow(&rng, 2),
                         .trump = {(Suit)rngBelow(&rng, 4), trial / 2 % 2},
                         .winnerLeads = trial % 2};
        for (int i = 0; i < 2 * (NUM_CARDS_IN_HAND - trial % 5); i++) {
            deal.hands[i % 2] |= bit(
                bitsRandom(ALL_CARDS & ~deal.hands[0] & ~deal.hands[1], &rng));
        }
        Move led = bitsRandom(deal.hands[deal.leader], &rng);
        Move followed = bitsRandom(deal.hands[1 - deal.leader], &rng);
        int tricks = bruteDeal(&deal);
        assert_equal(solveDeal(&deal), tricks);
        assert_equal(solveLead(&deal, led), bruteLead(&deal, led));
        assert_equal(solveTrick(&deal, led, followed),
                     bruteTrick(&deal, led, followed));
        results[tricks]++;
        deal.trump.hasBowers = false;
        bowersMattered += solveDeal(&deal) != tricks;
    }
    assert_true(results[0] > 20 && results[NUM_CARDS_IN_HAND] > 20);
    assert_true(bowersMattered > 200);
}
