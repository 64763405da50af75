// Thousands of seeded games, through the functions that the program calls.
#include "neuchre/computer/opponent.h"
#include "neuchre/computer/sampler.h"
#include "neuchre/game_type.h"
#include "neuchre/options.h"
#include "tests/support/check.h"

enum { GAMES = 3000, ROUNDS = 2 };

// What a referee notes, apart from the game's own accounts.
typedef struct {
    int calls; // made in this round
    int roundsWon[NUM_SEATS];
    int trumps[NUM_OF_SUITS];
    int turnedUp[NUM_CARDS_IN_DECK];
} Notes;

// Gives the other player cards from the deck instead, and if it deals another
// discard, and checks that the player to move cannot tell.
static void assertCannotPeek(const Game *game, const Options *options,
                             Move move, Rng *rng)
{
    Game twin = *game;
    State *state = &twin.state;
    const Round *round = &state->round;
    int other = 1 - round->toMove;
    Bits unused = ALL_CARDS & ~state->hands[0] & ~state->hands[1] &
                  ~round->played[0] & ~round->played[1];
    state->hands[other] = 0;
    while (bitsCount(state->hands[other]) <
           bitsCount(game->state.hands[other])) {
        state->hands[other] |= bit(bitsRandom(unused, rng));
    }
    if (other == round->dealer && state->discard != NO_MOVE) {
        state->discard = bitsRandom(unused, rng);
    }
    assert_equal(NEUCHRE.computerMove(&twin, options), move);
}

static void assertSampleFits(const Game *game, Rng *rng)
{
    const State *state = &game->state;
    const Round *round = &state->round;
    Observation seen = observe(game);
    int other = 1 - round->toMove;
    Bits sample = sampleOtherHand(&seen, rng);
    assert_equal(bitsCount(sample), bitsCount(state->hands[other]));
    assert_equal(sample & (seen.hand | round->played[0] | round->played[1] |
                           round->lacks[other]),
                 0);
    assert_equal(state->hands[other] & round->lacks[other], 0);
    assert_equal(seen.discard,
                 other == round->dealer ? NO_MOVE : state->discard);
    assert_false(seen.discard != NO_MOVE && bitsHave(sample, seen.discard));
    assert_false(round->turnedUp != NO_MOVE && !round->pickedUp &&
                 bitsHave(sample, round->turnedUp));
}

// Each player has had five cards, and no card is in two places.
static void assertCardsAccountedFor(const State *state)
{
    const Round *round = &state->round;
    Bits all = state->discard != NO_MOVE ? bit(state->discard) : 0;
    for (int seat = 0; seat < NUM_SEATS; seat++) {
        assert_equal(bitsCount(state->hands[seat]) +
                         bitsCount(round->played[seat]),
                     NUM_CARDS_IN_HAND);
        all |= state->hands[seat] | round->played[seat];
    }
    assert_equal(bitsCount(all & ALL_CARDS),
                 2 * NUM_CARDS_IN_HAND + round->pickedUp);
}

static void assertMoveObeysRules(Notes *notes, const Rules *rules,
                                 const Event *event)
{
    const Round *round = &event->state.round;
    Move move = event->move;
    if (round->phase == ORDERING || round->phase == NAMING) {
        int call = notes->calls++;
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
        assert_equal(round->toMove, rules->winnerLeads ? winner : 0);
    } else if (suitOf(move) != suitOf(cardLed(round))) {
        assert_equal(event->state.hands[round->toMove] &
                         cardsOfSuit(suitOf(cardLed(round))),
                     0);
    }
}

static void referee(Notes *notes, const Rules *rules, const Event *event)
{
    const Round *round = &event->state.round;
    assertCardsAccountedFor(&event->state);
    if (event->kind == ROUND_DEALT) {
        notes->calls = 0;
        assert_equal(round->dealer, round->number == 1);
        ++*(rules->trumpIsCalled ? &notes->turnedUp[round->turnedUp]
                                 : &notes->trumps[round->trump]);
    } else if (event->kind == MOVE_MADE) {
        assertMoveObeysRules(notes, rules, event);
    } else if (event->kind == TRUMP_SETTLED) {
        assert_equal(round->pickedUp, notes->calls == 1 || notes->calls == 2);
    } else if (event->kind == TRICK_ENDED) {
        Card led = cardOf(cardLed(round));
        Card followed = cardOf(round->trick[1 - round->leader]);
        assert_equal(round->lastWinner == round->leader,
                     whoWon(&led, &followed, round->trump));
        assert_true(led.suit == followed.suit ||
                    bitsHave(round->lacks[1 - round->leader], cardLed(round)));
    } else {
        assert_equal(round->tricks[0] + round->tricks[1], NUM_CARDS_IN_HAND);
        notes->roundsWon[round->tricks[1] > round->tricks[0]]++;
    }
}

static Options optionsOf(int n, Rng *rng)
{
    Options options = optionsDefault(NEUCHRE.options);
    options.of[OPT_SEED].number = n;
    options.of[OPT_ROUNDS].number = ROUNDS;
    options.of[OPT_TRUMP].number = n % 2;
    options.of[OPT_LEAD].number = n / 2 % 2;
    for (int seat = 0; seat < NUM_SEATS; seat++) {
        int draw = rngBelow(rng, 10); // expert is slow, so it is rarer
        options.of[OPT_P1 + seat].number = draw == 0 ? 3 : 1 + draw % 2;
    }
    return options;
}

TEST(everyRuleHoldsInEverySettingAndNobodyPeeks)
{
    Notes notes = {0};
    Rng rng = {0};
    for (int n = 0; n < GAMES; n++) {
        Options options = optionsOf(n, &rng);
        Game game;
        NEUCHRE.start(&game, &options);
        notes.roundsWon[0] = notes.roundsWon[1] = 0;
        for (;;) {
            for (int i = 0; i < game.numEvents; i++) {
                referee(&notes, &game.rules, &game.events[i]);
            }
            if (NEUCHRE.toMove(&game) == NOBODY) {
                break;
            }
            Move move = NEUCHRE.computerMove(&game, &options);
            assertCannotPeek(&game, &options, move, &rng);
            assertSampleFits(&game, &rng);
            // Now and then any move is tried, which must be refused if illegal.
            if (rngBelow(&rng, 8) != 0 ||
                !gamePlay(&game, rngBelow(&rng, NUM_MOVES + 2) - 1)) {
                assert_true(gamePlay(&game, move));
            }
        }
        assert_equal(game.state.score.player1_score, notes.roundsWon[0]);
        assert_equal(game.state.score.player2_score, notes.roundsWon[1]);
        assert_equal(notes.roundsWon[0] + notes.roundsWon[1], ROUNDS);
        assert_false(gamePlay(&game, MOVE_PASS));
    }
    assert_even(notes.trumps, NUM_OF_SUITS, NUM_OF_SUITS);
    assert_even(notes.turnedUp, NUM_CARDS_IN_DECK, NUM_CARDS_IN_DECK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyRuleHoldsInEverySettingAndNobodyPeeks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
