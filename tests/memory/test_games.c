// Thousands of seeded games, through the functions that the program calls.
#include "memory/seats.h"
#include "tests/memory/wild.h"

enum { DEALS = 6, LONGEST_GAME = 4000 };

static int countLevels(void)
{
    int count = 0;
    while (LEVELS[count].name != NULL) {
        count++;
    }
    return count;
}

// Game number n: every pairing on every board, and now and then alone, in
// pairs, or with one or two more players.
static Options optionsOf(int n)
{
    int levels = countLevels();
    Options options = optionsDefault(MEMORY.options);
    options.of[OPT_P1].number = n % levels;
    options.of[OPT_P2].number = n / levels % levels;
    options.of[OPT_RANKS].number = 1 + n / (levels * levels) % NUM_OF_VALUES;
    options.of[OPT_SOLO].number = n % 11 == 0;
    options.of[OPT_PAIRS].number = n % 5 == 0 ? 2 + n / 5 % 6 * 2 : 0;
    options.of[OPT_P3].number = n % 13 < 4 ? n / 13 % levels : NO_CHOICE;
    options.of[OPT_P4].number = n % 13 < 2 ? n / 26 % levels : NO_CHOICE;
    options.of[OPT_SEED].number = n;
    return options;
}

static void assertReasonIsTrue(const Game *game, Advice advice)
{
    const Knowledge *known = &game->shown;
    bool seen = bitsHave(known->seen, advice.place);
    assert_equal(seen,
                 advice.reason != START_NEW && advice.reason != FINISH_NEW);
    if (known->first != NO_PLACE && seen) {
        bool mate = game->deck.cards[advice.place].value ==
                    game->deck.cards[known->first].value;
        assert_equal(mate, advice.reason == FINISH_PAIR);
        assert_int_not_equal(advice.place, known->first);
        // A pair that was known from the start of the turn is always taken.
        assert_true(advice.reason != FINISH_SACRIFICE || known->firstWasUnseen);
    }
}

// Each card is either on the board or in exactly one pile.
static void assertAccountedFor(const Game *game)
{
    Bits found = 0;
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        found |= game->deck.cards[i].value != CARD_WON ? bit(i) : 0;
    }
    for (int seat = 0; seat < game->numPlayers; seat++) {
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
    assert_equal(bitsCount(found), 4 * game->columns);
}

// A person here is careless: half the picks are any card, even the same twice.
static int pickAsPerson(const Game *game, Rng *rng, bool reasons[])
{
    Advice advice = opponentChoose(&MASTER, &game->shown,
                                   gameLead(game, game->current), *rng);
    assertReasonIsTrue(game, advice);
    reasons[advice.reason] = true;
    return rngBelow(rng, 2)
               ? bitsRandom(game->shown.seen | game->shown.unseen, rng)
               : advice.place;
}

// Never the same card, nor two that it knew not to match.
static int pickAsComputer(const Game *game, const Options *options)
{
    const Knowledge *shown = &game->shown;
    const Skill *skill =
        LEVELS[options->of[OPT_P1 + game->current].number].detail;
    int place = MEMORY.computerMove(game, options);
    if (shown->first != NO_PLACE && !shown->firstWasUnseen) {
        Bits inMind =
            skill->span > 0 ? knowledgeRecent(shown, skill->span) : shown->seen;
        assert_false(bitsHave(inMind & ~knowledgeMates(shown), place));
    }
    assert_int_not_equal(place, shown->first);
    return place;
}

TEST(everyPairingOnEveryBoardIsLegalAndEnds)
{
    bool reasons[FINISH_SACRIFICE + 1] = {false};
    Rng rng = {0};
    captureStart();
    for (int n = 0; n < DEALS * NUM_OF_VALUES * countLevels() * countLevels();
         n++) {
        Options options = optionsOf(n);
        Game game;
        MEMORY.start(&game, &options);
        while (game.current != NOBODY) {
            assert_true(game.shown.picks < LONGEST_GAME);
            assert_true(gamePlay(&game, isHuman(&options, game.current)
                                            ? pickAsPerson(&game, &rng, reasons)
                                            : pickAsComputer(&game, &options)));
            assertAccountedFor(&game);
        }
        assert_equal(game.shown.seen | game.shown.unseen, 0);
        assert_false(gamePlay(&game, 0));
        gameClear(&game);
    }
    assert_string_equal(captureEnd(), ""); // the engine is silent
    for (Reason reason = START_PAIR; reason <= FINISH_SACRIFICE; reason++) {
        assert_true(reasons[reason]);
    }
}

// Moves every card that has not been shown along to the next such place.
static void shiftHiddenCards(Game *game)
{
    const Deck before = game->deck;
    Bits hidden = game->shown.unseen;
    for (Bits rest = hidden; rest != 0; rest = bitsRest(rest)) {
        Bits next = bitsRest(rest) != 0 ? bitsRest(rest) : hidden;
        game->deck.cards[bitsFirst(next)] = before.cards[bitsFirst(rest)];
    }
}

TEST(noLevelAndNoHintDependsOnAHiddenCard)
{
    for (int n = 0; n < NUM_OF_VALUES * countLevels() * countLevels(); n++) {
        Game game;
        Session session = {&MEMORY, optionsOf(n), .game = &game};
        MEMORY.start(&game, &session.options);
        while (game.current != NOBODY) {
            int picks[2];
            for (int i = 0; i < 2; i++) {
                char hint[HINT_SIZE];
                shiftHiddenCards(&game);
                picks[i] = isHuman(&session.options, game.current)
                               ? seatHint(&session, hint)
                               : MEMORY.computerMove(&game, &session.options);
            }
            assert_equal(picks[0], picks[1]);
            assert_true(gamePlay(&game, picks[0]));
        }
        gameClear(&game);
    }
}

// Shows the card at 0 and then so many other picks, with that card again every
// turn if asked. Then its mate is turned: does a short memory find the pair?
static int timesRemembered(int picks, bool seenAgain)
{
    Knowledge shown;
    knowledgeStart(&shown, NUM_OF_COLUMNS, NUM_OF_VALUES);
    for (int place = 0; place < picks; place++) {
        int turned = seenAgain && place % 2 == 0 ? 0 : place;
        knowledgeSee(&shown, turned, turned);
    }
    knowledgeSee(&shown, NUM_OF_COLUMNS, 0);
    int found = 0;
    for (uint64_t stream = 0; stream < 100; stream++) {
        found +=
            opponentChoose(&(Skill){.span = 5}, &shown, 0, rngStream(1, stream))
                .reason == FINISH_PAIR;
    }
    return found;
}

TEST(theCardsThatWereSeenLongestAgoAreForgottenFirst)
{
    assert_equal(timesRemembered(4, false), 100);
    assert_near(timesRemembered(6, false), 33, 15);
    assert_equal(timesRemembered(8, false), 0);
    assert_equal(timesRemembered(12, true), 100);
}

// The child knows only the last two cards turned, its own first card included.
TEST(aChildWhoRemembersTwoCardsBeatsGentleWhichFindsSomePairs)
{
    enum { GAMES = 2000 };
    Rng rng = {1};
    for (int ranks = 3; ranks <= 6; ranks += 3) {
        double score = 0;
        int gentlesCards = 0;
        for (int n = 0; n < GAMES; n++) {
            Session session =
                sessionOf(FORMATTED("p2 gentle ranks %d seed %d", ranks, n));
            Game *game = session.game;
            const Knowledge *shown = &game->shown;
            while (game->current != NOBODY) {
                Bits lost = shown->seen & ~knowledgeRecent(shown, 2);
                gamePlay(
                    game,
                    game->current == 1
                        ? seatPick(game, &session.options)
                        : strategyAdvise(shown, lost, false, 0, &rng).place);
            }
            score += shareOf(game);
            gentlesCards += game->players[1].cardsWon;
            sessionFree(&session);
        }
        assert_true(score / GAMES >= 0.55);
        assert_true(gentlesCards / GAMES >= ranks);
    }
}
