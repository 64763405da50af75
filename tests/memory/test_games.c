// Thousands of seeded games through main's own loop, with this file as its
// host.
#include "gameFunctions.h"
#include "memory/computer/opponent.h"
#include "tests/support/check.h"

enum { DEALS = 6, LONGEST_GAME = 4000 };

int gameMain(int argc, char *argv[]);

// A HUMAN here is careless: half its picks are any card, even the same twice.
struct Host {
    int played;
    int picks;
    Opponent seats[NUM_OF_PLAYERS];
    Opponent adviser;
    Solver solver;
    Rng rng;
    bool reasons[FINISH_SACRIFICE + 1];
};

static Host theHost;

Host *openHost(int argc, char *argv[], Narrator *narrator)
{
    (void)argc, (void)argv, (void)narrator;
    return &theHost;
}

bool nextGame(Host *host, Setup *setup)
{
    int n = host->played;
    Level levels[] = {(Level)(n % NUM_LEVELS),
                      (Level)(n / NUM_LEVELS % NUM_LEVELS)};
    int ranks = 1 + n / (NUM_LEVELS * NUM_LEVELS) % NUM_OF_VALUES;
    *setup = (Setup){(unsigned)n, 1, ranks, n % 11 == 0 ? 1 : 2,
                     .names = {"A", "B"}};
    for (int seat = 0; seat < NUM_OF_PLAYERS; seat++) {
        opponentStart(&host->seats[seat], levels[seat], ranks,
                      rngStream(setup->seed, (uint64_t)seat));
    }
    opponentStart(&host->adviser, MASTER, ranks, host->rng);
    host->picks = 0;
    return n < DEALS * NUM_OF_VALUES * NUM_LEVELS * NUM_LEVELS;
}

static void assertReasonIsTrue(const Knowledge *known, const Game *game,
                               Advice advice)
{
    bool seen = bitsHave(known->seen, advice.place);
    assert_equal(seen,
                 advice.reason != START_NEW && advice.reason != FINISH_NEW);
    if (game->numTurned == 1 && seen) {
        bool mate =
            game->deck.cards[advice.place].value == game->turned[0].value;
        assert_equal(mate, advice.reason == FINISH_PAIR);
        assert_int_not_equal(advice.place, known->first);
        // A pair that was known from the start of the turn is always taken.
        assert_true(advice.reason != FINISH_SACRIFICE || known->firstWasUnseen);
    }
}

bool nextPick(Host *host, const Game *game, Pick *pick)
{
    const Opponent *seat = &host->seats[game->current];
    const Knowledge *known = &seat->knowledge;
    int lead = (game->players[game->current].cardsWon -
                game->players[1 - game->current].cardsWon) /
               2;
    Advice advice = opponentChoose(seat->level == HUMAN ? &host->adviser : seat,
                                   &host->solver, lead);
    if (seat->level == HUMAN) {
        assertReasonIsTrue(known, game, advice);
        host->reasons[advice.reason] = true;
        if (rngBelow(&host->rng, 2)) {
            advice.place = bitsRandom(known->seen | known->unseen, &host->rng);
        }
    } else if (game->numTurned == 1) {
        // Never the same card, nor two that it knew not to match.
        assert_int_not_equal(advice.place, known->first);
        assert_true(known->firstWasUnseen ||
                    bitsHave(known->unseen, advice.place) ||
                    bitsHave(knowledgeMates(known), advice.place));
    }
    assert_int_not_equal(game->deck.cards[advice.place].value, CARD_WON);
    assert_in_range(++host->picks, 1, LONGEST_GAME);
    *pick = pickOf(advice.place);
    return true;
}

// Each card is either on the board or in exactly one pile.
static void assertAccountedFor(const Game *game)
{
    Bits found = 0;
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        found |= game->deck.cards[i].value != CARD_WON ? bit(i) : 0;
    }
    for (int seat = 0; seat < NUM_OF_PLAYERS; seat++) {
        int count = 0;
        for (const Card_Node *node = game->players[seat].winPile.head; node;
             node = node->next) {
            int place = (int)(node->card - game->deck.cards);
            assert_false(bitsHave(found, place));
            found |= bit(place);
            count++;
        }
        assert_equal(count, game->players[seat].cardsWon);
    }
    assert_equal(bitsCount(found), 4 * game->setup.ranks);
}

void tell(Host *host, const Game *game, Event event)
{
    Opponent *watchers[] = {&host->seats[0], &host->seats[1], &host->adviser};
    for (size_t i = 0; i < COUNT_OF(watchers); i++) {
        if (event == CARD_TURNED) {
            opponentSee(watchers[i], placeOf(game->picks[game->numTurned - 1]),
                        valueOf(&game->turned[game->numTurned - 1]));
        } else if (event == TURN_ENDED) {
            opponentEndTurn(watchers[i], game->matched);
        }
    }
    assertAccountedFor(game);
    assert_int_not_equal(event, GAME_STOPPED);
    host->played += event == GAME_ENDED;
}

int closeHost(Host *host)
{
    solverFree(&host->solver);
    return 0;
}

TEST(everyPairingOnEveryBoardIsLegalAndEnds)
{
    assert_equal(gameMain(0, NULL), 0);
    assert_equal(theHost.played, 2808);
    for (Reason reason = START_PAIR; reason <= FINISH_SACRIFICE; reason++) {
        assert_true(theHost.reasons[reason]);
    }
}

// Plays a turn of a solo game on these cards. Returns the two places.
static Bits playTurn(Opponent *opponent, Solver *solver, const Deck *deck)
{
    int places[PICKS_PER_TURN];
    for (int i = 0; i < PICKS_PER_TURN; i++) {
        places[i] = opponentChoose(opponent, solver, 0).place;
        opponentSee(opponent, places[i], valueOf(&deck->cards[places[i]]));
    }
    opponentEndTurn(opponent, deck->cards[places[0]].value ==
                                  deck->cards[places[1]].value);
    return bit(places[0]) | bit(places[1]);
}

TEST(dealsThatAgreeOnWhatWasShownGetTheSameMove)
{
    enum { TURNS = 8 };
    Solver solver = {0};
    for (unsigned seed = 0; seed < 250; seed++) {
        Deck decks[2];
        Opponent twins[2];
        Bits shown = 0;
        srand(seed);
        initializeDeck(&decks[0], "Bicycle");
        shuffleDeck(&decks[0]);
        opponentStart(&twins[0], (Level)(EASY + seed % 5), 13, (Rng){seed});
        twins[1] = twins[0];
        for (int turn = 0; turn < TURNS; turn++) {
            shown |= playTurn(&twins[0], &solver, &decks[0]);
        }
        // The second deal moves every hidden card along to the next such place.
        decks[1] = decks[0];
        Bits hidden = (bit(NUM_OF_CARDS_IN_DECK) - 1) & ~shown;
        for (Bits rest = hidden; rest != 0; rest = bitsRest(rest)) {
            Bits next = bitsRest(rest) != 0 ? bitsRest(rest) : hidden;
            decks[1].cards[bitsFirst(next)] = decks[0].cards[bitsFirst(rest)];
        }
        for (int turn = 0; turn < TURNS; turn++) {
            shown &= ~playTurn(&twins[1], &solver, &decks[1]);
        }
        assert_equal(shown, 0);
        assert_equal(opponentChoose(&twins[0], &solver, 0).place,
                     opponentChoose(&twins[1], &solver, 0).place);
    }
    solverFree(&solver);
}

TEST(theOldestCardsAreForgottenFirst)
{
    Opponent easy;
    opponentStart(&easy, EASY, 13, (Rng){1});
    for (int place = 0; place < 12; place++) {
        opponentSee(&easy, place, place);
        if (place % 2 == 1) {
            opponentEndTurn(&easy, false);
        }
    }
    assert_equal(easy.knowledge.seen & 0x3F, 0);
    assert_equal(easy.knowledge.seen & 0xF00, 0xF00);
}

TEST(seeingACardAgainKeepsItInMind)
{
    Opponent easy;
    opponentStart(&easy, EASY, 13, (Rng){1});
    for (int place = 1; place < 12; place++) {
        opponentSee(&easy, 0, 0);
        opponentSee(&easy, place, place);
        opponentEndTurn(&easy, false);
        assert_true(bitsHave(easy.knowledge.seen, 0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyPairingOnEveryBoardIsLegalAndEnds),
        cmocka_unit_test(dealsThatAgreeOnWhatWasShownGetTheSameMove),
        cmocka_unit_test(theOldestCardsAreForgottenFirst),
        cmocka_unit_test(seeingACardAgainKeepsItInMind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
