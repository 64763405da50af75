// Thousands of seeded games through the real loop, with this file as its host.
#include "neuchre/computer/opponent.h"
#include "neuchre/computer/sampler.h"
#include "tests/support/check.h"

enum { GAMES = 3000, ROUNDS = 2 };

int gameMain(int argc, char *argv[]);

struct Host {
    int played;
    Level levels[NUM_SEATS];
    Rng rng;
    int calls; // made in this round
    int trumps[NUM_OF_SUITS];
    int turnedUp[NUM_CARDS_IN_DECK];
    int roundsWon[NUM_SEATS];
};

static Host theHost;

Host *openHost(int argc, char *argv[])
{
    (void)argc, (void)argv;
    return &theHost;
}

bool nextGame(Host *host, Rules *rules)
{
    int n = host->played;
    *rules = (Rules){(unsigned)n, ROUNDS, n % 2, n / 2 % 2};
    for (int seat = 0; seat < NUM_SEATS; seat++) {
        int draw = rngBelow(&host->rng, 10); // expert is slow, so it is rarer
        host->levels[seat] = draw == 0 ? EXPERT : (Level)(RANDOM + draw % 2);
        host->roundsWon[seat] = 0;
    }
    return n < GAMES;
}

static Bits cardsIn(const Hand *hand)
{
    Bits set = 0;
    for (const CardNode *node = hand->firstCard; node; node = node->nextCard) {
        set |= bit(moveOfCard(node->thisCard));
    }
    assert_equal(bitsCount(set), hand->num_cards_in_hand);
    return set;
}

// Swaps the other player's first card with the bottom of the deck, which
// nobody has seen, and checks that the player to move cannot tell.
static void assertCannotPeek(const Game *game, Level level, Rng rng, Move move)
{
    const CardNode *node = game->hands[1 - game->round.toMove]->firstCard;
    Card *cards[NUM_CARDS_IN_DECK];
    int count = a4_takeAll(game->deck, cards);
    for (int i = 0; i < count; i++) {
        pushCardToDeck(cards[i], game->deck);
    }
    for (int swap = 0; swap < 2 && node != NULL; swap++) {
        Card held = *node->thisCard;
        *node->thisCard = *cards[0];
        *cards[0] = held;
        Observation seen = observe(game);
        assert_true(swap == 1 || opponentMove(level, &seen, rng) == move);
    }
}

static void assertSampleFits(const Game *game, const Observation *seen,
                             Rng *rng)
{
    const Round *round = &game->round;
    int other = 1 - round->toMove;
    Bits sample = sampleOtherHand(seen, rng);
    assert_equal(bitsCount(sample), game->hands[other]->num_cards_in_hand);
    assert_equal(sample & (seen->hand | round->played[0] | round->played[1] |
                           round->lacks[other]),
                 0);
    assert_equal(cardsIn(game->hands[other]) & round->lacks[other], 0);
    assert_equal(seen->discard,
                 other == round->dealer ? NO_MOVE : game->discard);
    assert_false(seen->discard != NO_MOVE && bitsHave(sample, seen->discard));
    assert_false(round->turnedUp != NO_MOVE && !round->pickedUp &&
                 bitsHave(sample, round->turnedUp));
}

bool nextMove(Host *host, const Game *game, Move *move)
{
    Observation seen = observe(game);
    Level level = host->levels[game->round.toMove];
    Rng rng = rngStream(rngNext(&host->rng), 0);
    *move = opponentMove(level, &seen, rng);
    assert_true(bitsHave(seen.legal, *move));
    assertCannotPeek(game, level, rng, *move);
    assertSampleFits(game, &seen, &rng);
    if (rngBelow(&host->rng, 8) ==
        0) { // the loop must refuse this if it is illegal
        *move = rngBelow(&host->rng, NUM_MOVES + 1) - 1;
    }
    return true;
}

static void assertTwentyFourCards(const Game *game)
{
    Card *cards[NUM_CARDS_IN_DECK];
    int count = a4_takeAll(game->deck, cards);
    Bits all = 0;
    for (int i = 0; i < count; i++) {
        all |= bit(moveOfCard(cards[i]));
        pushCardToDeck(cards[i], game->deck);
    }
    const Hand *piles[] = {game->hands[0], game->hands[1], game->spent};
    for (size_t i = 0; i < COUNT_OF(piles); i++) {
        all |= cardsIn(piles[i]);
        count += piles[i]->num_cards_in_hand;
    }
    assert_equal(all, ALL_CARDS);
    assert_equal(count, NUM_CARDS_IN_DECK);
}

static void assertMoveObeysRules(Host *host, const Game *game)
{
    const Round *round = &game->round;
    Move move = game->lastMove;
    if (round->phase == ORDERING || round->phase == NAMING) {
        int call = host->calls++;
        assert_equal(round->toMove == round->dealer, call % 2);
        assert_true(move == MOVE_PASS
                        ? call < 3
                        : (suitOf(move) == suitOf(round->turnedUp)) ==
                              (call < 2));
    } else if (round->phase == DISCARDING) {
        assert_equal(round->toMove, round->dealer);
    } else if (round->toMove == round->leader) {
        bool opening = round->lastTrick[0] == NO_MOVE;
        int winner = opening ? 1 - round->dealer : round->lastWinner;
        assert_equal(round->toMove, game->rules.winnerLeads ? winner : 0);
    } else if (suitOf(move) != suitOf(cardLed(round))) {
        assert_true(bitsHave(round->lacks[round->toMove], cardLed(round)));
        assert_equal(cardsIn(game->hands[round->toMove]) &
                         cardsOfSuit(suitOf(cardLed(round))),
                     0);
    }
}

void tell(Host *host, const Game *game, Event event)
{
    const Round *round = &game->round;
    assert_int_not_equal(event, GAME_STOPPED);
    if (event == GAME_ENDED) {
        assert_equal(game->score.player1_score, host->roundsWon[0]);
        assert_equal(game->score.player2_score, host->roundsWon[1]);
        assert_equal(host->roundsWon[0] + host->roundsWon[1], ROUNDS);
        host->played++;
        return;
    }
    assertTwentyFourCards(game);
    if (event == ROUND_DEALT) {
        host->calls = 0;
        assert_equal(round->dealer, game->roundNumber == 1);
        ++*(game->rules.trumpIsCalled ? &host->turnedUp[round->turnedUp]
                                      : &host->trumps[round->trump]);
    } else if (event == MOVE_MADE) {
        assertMoveObeysRules(host, game);
    } else if (event == TRUMP_SETTLED) {
        assert_equal(game->hands[round->dealer]->num_cards_in_hand,
                     NUM_CARDS_IN_HAND);
        assert_equal(round->pickedUp, host->calls == 1 || host->calls == 2);
    } else if (event == TRICK_ENDED) {
        Card led = cardOf(cardLed(round));
        Card followed = cardOf(round->trick[1 - round->leader]);
        assert_equal(round->lastWinner == round->leader,
                     whoWon(&led, &followed, round->trump));
    } else {
        assert_equal(round->tricks[0] + round->tricks[1], NUM_CARDS_IN_HAND);
        host->roundsWon[round->tricks[1] > round->tricks[0]]++;
    }
}

int closeHost(Host *host)
{
    (void)host;
    return 0;
}

TEST(everyRuleHoldsInEverySettingAndNobodyPeeks)
{
    assert_equal(gameMain(0, NULL), 0);
    assert_equal(theHost.played, GAMES);
    assert_even(theHost.trumps, NUM_OF_SUITS, NUM_OF_SUITS);
    assert_even(theHost.turnedUp, NUM_CARDS_IN_DECK, NUM_CARDS_IN_DECK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyRuleHoldsInEverySettingAndNobodyPeeks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
