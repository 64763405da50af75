#include "neuchre/computer/solver.h"
#include "neuchre/hands.h"
#include "neuchre/round.h"
#include "tests/support/check.h"

// The most tricks that seat 0 can be sure of: every line is played
// to the end, by the course's own rules.
static int bruteForce(const OpenDeal *deal)
{
    int leader = deal->leader;
    if (deal->hands[leader] == 0) {
        return deal->tricks[0];
    }
    HandSpace space;
    Hand *hand = handOf(deal->hands[1 - leader], &space);
    int sign = leader == 0 ? 1 : -1;
    int best = -9;
    for (Bits leads = deal->hands[leader]; leads != 0;
         leads = bitsRest(leads)) {
        Card led = cardOf(bitsFirst(leads));
        int worst = 9;
        for (const CardNode *node = hand->firstCard; node;
             node = node->nextCard) {
            if (isLegalMove(hand, &led, node->thisCard)) {
                OpenDeal next = *deal;
                int winner = whoWon(&led, node->thisCard, deal->trump)
                                 ? leader
                                 : 1 - leader;
                next.hands[leader] &= ~bit(moveOfCard(&led));
                next.hands[1 - leader] &= ~bit(moveOfCard(node->thisCard));
                next.tricks[winner]++;
                next.leader = deal->winnerLeads ? winner : leader;
                int value = sign * bruteForce(&next);
                worst = value < worst ? value : worst;
            }
        }
        best = worst > best ? worst : best;
    }
    return sign * best;
}

TEST(theSolverAgreesWithBruteForce)
{
    Rng rng = {9};
    int wins[NUM_SEATS] = {0};
    for (int trial = 0; trial < 3000; trial++) {
        int played = trial % 3;
        OpenDeal deal = {.leader = rngBelow(&rng, 2),
                         .trump = (Suit)rngBelow(&rng, 4),
                         .winnerLeads = trial % 2};
        deal.tricks[0] = rngBelow(&rng, played + 1);
        deal.tricks[1] = played - deal.tricks[0];
        for (int i = 0; i < 2 * (NUM_CARDS_IN_HAND - played); i++) {
            deal.hands[i % 2] |= bit(
                bitsRandom(ALL_CARDS & ~deal.hands[0] & ~deal.hands[1], &rng));
        }
        int winner = bruteForce(&deal) >= TRICKS_TO_WIN ? 0 : 1;
        assert_equal(solveDeal(&deal), winner);
        wins[winner]++;
    }
    assert_true(wins[0] > 1000 && wins[1] > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(theSolverAgreesWithBruteForce),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
