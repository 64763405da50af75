// Thousands of seeded games, through the functions that the program calls.
#include "neuchre/computer/computer.h"
#include "neuchre/game_type.h"
#include "neuchre/options.h"
#include "tests/neuchre/rulebook.h"
#include "tests/support/check.h"

enum { GAMES = 3000, ROUNDS = 2, EUCHRE_GAMES = 400 };

// What a referee notes, apart from the game's own accounts.
typedef struct {
    int calls; // made in this round
    int maker;
    int tricks[NUM_SEATS];
    int score[NUM_SEATS];
    int endings[2][NUM_CARDS_IN_HAND + 1]; // by the maker's seat and tricks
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

static void assertOffersJustTheLegalCards(const Game *game)
{
    Observation seen = observe(game);
    Move led = cardLed(&seen.round);
    Trump trump = {seen.round.trump, game->rules.euchre};
    for (Move card = 0; card < NUM_CARDS_IN_DECK && led != NO_MOVE; card++) {
        assert_equal(bitsHave(seen.legal, card),
                     bitsHave(seen.hand, card) &&
                         bookAllows(seen.hand, led, card, trump));
    }
}

static void assertMoveObeysRules(Notes *notes, const Rules *rules,
                                 const Event *event)
{
    const Round *round = &event->state.round;
    Move move = event->move;
    if (round->phase == ORDERING || round->phase == NAMING) {
        int call = notes->calls++;
        notes->maker = round->toMove; // the last to call did not pass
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
    }
}

static void scoreRound(Notes *notes, const Rules *rules)
{
    static const int makers[] = {0, 0, 0, 1, 1, 2};
    static const int defenders[] = {2, 2, 2, 0, 0, 0};
    assert_equal(notes->tricks[0] + notes->tricks[1], NUM_CARDS_IN_HAND);
    if (rules->euchre) {
        assert_true(notes->score[0] < 10 && notes->score[1] < 10);
        int tricks = notes->tricks[notes->maker];
        notes->score[notes->maker] += makers[tricks];
        notes->score[1 - notes->maker] += defenders[tricks];
        notes->endings[notes->maker][tricks]++;
    } else {
        notes->score[notes->tricks[1] > notes->tricks[0]]++;
    }
}

static void referee(Notes *notes, const Rules *rules, const Event *event)
{
    const Round *round = &event->state.round;
    assertCardsAccountedFor(&event->state);
    if (event->kind == ROUND_DEALT) {
        notes->calls = notes->tricks[0] = notes->tricks[1] = 0;
        assert_equal(round->dealer, round->number % 2);
        ++*(rules->trumpIsCalled ? &notes->turnedUp[round->turnedUp]
                                 : &notes->trumps[round->trump]);
    } else if (event->kind == MOVE_MADE) {
        assertMoveObeysRules(notes, rules, event);
    } else if (event->kind == TRUMP_SETTLED) {
        assert_equal(round->pickedUp, notes->calls == 1 || notes->calls == 2);
    } else if (event->kind == TRICK_ENDED) {
        Trump trump = {round->trump, rules->euchre};
        Move led = cardLed(round);
        Move followed = round->trick[1 - round->leader];
        assert_equal(round->lastWinner != round->leader,
                     bookBeats(followed, led, trump));
        assert_true(bookSuit(led, trump) == bookSuit(followed, trump) ||
                    bitsHave(round->lacks[1 - round->leader], led));
        notes->tricks[round->lastWinner]++;
    } else {
        scoreRound(notes, rules);
        assert_equal(event->state.score.player1_score, notes->score[0]);
        assert_equal(event->state.score.player2_score, notes->score[1]);
    }
}

static Options optionsOf(RuleSet set, int n, Rng *rng)
{
    Options options = optionsDefault(NEUCHRE.options);
    options.of[OPT_SEED].number = n;
    options.of[OPT_RULES].number = set;
    if (set == RULES_COURSE) {
        options.of[OPT_ROUNDS].number = ROUNDS;
        options.of[OPT_TRUMP].number = n % 2;
        options.of[OPT_LEAD].number = n / 2 % 2;
    }
    for (int seat = 0; seat < NUM_SEATS; seat++) {
        int draw = rngBelow(rng, 10); // expert is slow, so it is rarer
        options.of[OPT_P1 + seat].number = draw == 0 ? 3 : 1 + draw % 2;
    }
    return options;
}

static void refereeGame(Notes *notes, const Options *options, Rng *rng)
{
    Game game;
    NEUCHRE.start(&game, options);
    assert_true(game.rules.winnerLeads || !game.rules.euchre);
    notes->score[0] = notes->score[1] = 0;
    for (;;) {
        for (int i = 0; i < game.numEvents; i++) {
            referee(notes, &game.rules, &game.events[i]);
        }
        if (NEUCHRE.toMove(&game) == NOBODY) {
            break;
        }
        Move move = NEUCHRE.computerMove(&game, options);
        char name[MOVE_NAME_SIZE];
        assert_equal(NEUCHRE.parseMove(NEUCHRE.moveName(move, name)), move);
        assertCannotPeek(&game, options, move, rng);
        assertSampleFits(&game, rng);
        assertOffersJustTheLegalCards(&game);
        // Now and then any move is tried, which must be refused if illegal.
        Move any = rngBelow(rng, NUM_MOVES + 2) - 1;
        if (rngBelow(rng, 8) == 0) {
            bool legal = any >= 0 && bitsHave(observe(&game).legal, any);
            assert_equal(gamePlay(&game, any), legal);
            if (legal) {
                continue;
            }
        }
        assert_true(gamePlay(&game, move));
    }
    Result result = NEUCHRE.result(&game);
    assert_equal(result.numSeats, NUM_SEATS);
    assert_equal(result.scores[0], notes->score[0]);
    assert_equal(result.scores[1], notes->score[1]);
    assert_false(gamePlay(&game, MOVE_PASS));
}

TEST(theCoursesRulesHoldInEverySettingAndNobodyPeeks)
{
    Notes notes = {0};
    Rng rng = {0};
    for (int n = 0; n < GAMES; n++) {
        Options options = optionsOf(RULES_COURSE, n, &rng);
        refereeGame(&notes, &options, &rng);
        assert_equal(notes.score[0] + notes.score[1], ROUNDS);
    }
    assert_even(notes.trumps, NUM_OF_SUITS, NUM_OF_SUITS);
    assert_even(notes.turnedUp, NUM_CARDS_IN_DECK, NUM_CARDS_IN_DECK);
}

TEST(euchresRulesHoldAndNobodyPeeks)
{
    Notes notes = {0};
    Rng rng = {0};
    for (int n = 0; n < EUCHRE_GAMES; n++) {
        Options options = optionsOf(RULES_EUCHRE, n, &rng);
        refereeGame(&notes, &options, &rng);
        assert_true((notes.score[0] >= 10) != (notes.score[1] >= 10));
    }
    for (int tricks = 0; tricks <= NUM_CARDS_IN_HAND; tricks++) {
        assert_true(notes.endings[0][tricks] > 0 &&
                    notes.endings[1][tricks] > 0);
    }
}
