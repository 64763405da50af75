// Euchre's bowers and opponents, in positions that are set up by hand.
#include "common/terminal/canvas.h"
#include "neuchre/computer/computer.h"
#include "neuchre/game.h"
#include "neuchre/hands.h"
#include "neuchre/story.h"
#include "tests/support/check.h"

static Move cardAt(const char *text)
{
    return moveParse((const char[]){text[0], text[1], '\0'});
}

// Reads "jd 9h as".
static Bits setOf(const char *cards)
{
    Bits set = 0;
    for (size_t i = 0; i < strlen(cards); i += 3) {
        set |= bit(cardAt(cards + i));
    }
    return set;
}

// A round of Euchre in which Player 2 deals, and turns up the nine of diamonds.
// Each move is two characters: a card, a suit and a blank, or "--" to pass.
static Game gameWith(const char *first, const char *second, const char *moves)
{
    Game game;
    gameStart(&game, (Rules){0, 1, true, true, true});
    game.state.hands[0] = setOf(first);
    game.state.hands[1] = setOf(second);
    game.state.round.turnedUp = moveParse("9d");
    game.state.round.trump = DIAMONDS;
    for (size_t i = 0; i < strlen(moves); i += 3) {
        Move move = moves[i] == '-' ? MOVE_PASS : cardAt(moves + i);
        assert_true(gamePlay(&game, move));
    }
    return game;
}

TEST(aHandSortsWithTheBowersInTrump)
{
    static const struct {
        Trump trump;
        const char *order;
    } cases[] = {{{DIAMONDS, true}, "jd jh ad 9d ah jc"},
                 {{HEARTS, true}, "jh jd ah ad jc 9d"},
                 {{SPADES, true}, "jc ad ah jd jh 9d"},
                 {{DIAMONDS, false}, "ad jd 9d ah jc jh"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Move cards[MAX_HELD];
        assert_equal(listHand(setOf(cases[i].order), cases[i].trump, cards), 6);
        for (size_t place = 0; place < MAX_HELD; place++) {
            assert_equal(cards[place], cardAt(cases[i].order + 3 * place));
        }
    }
}

TEST(aPlayerHoldsTheCardsSuitBySuit)
{
    static const struct {
        Round round;
        const char *order;
    } cases[] = {{{.trump = HEARTS, .euchre = true}, "jd 9h kc qc qs ts"},
                 {{.trump = SPADES, .euchre = true}, "jc as 9h kc td 9d"},
                 {{.trump = SPADES}, "as 9h kc jc td 9d"},
                 {{.trump = SPADES, .euchre = true, .phase = NAMING},
                  "as 9h kc jc td 9d"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Move cards[MAX_HELD];
        assert_equal(listBySuit(setOf(cases[i].order), &cases[i].round, cards),
                     6);
        for (size_t place = 0; place < MAX_HELD; place++) {
            assert_equal(cards[place], cardAt(cases[i].order + 3 * place));
        }
    }
}

#define WEAK "9c tc 9s ts 9h"
#define STRONG "jd jh ad kd ac"

TEST(steadyCountsTheBowersAndKnowsWhoDeals)
{
    static const char *const cases[][4] = {
        {STRONG, WEAK, "", "Diamonds"},
        {"jd jh qd 9c 9s", WEAK, "", "pass"},
        {"jd jh qd ac 9s", WEAK, "", "Diamonds"},
        {STRONG, WEAK, "--", "pass"},
        {WEAK, "jh qc kc qs ks", "--", "Diamonds"},
        {"js jc 9c 9h th", WEAK, "-- --", "Clubs"},
        {WEAK, "jd jh qh kc as", "-- d ", "Queen_Hearts"},
        {WEAK, "jd jh td ad kd", "-- d ", "Nine_Diamonds"},
        {"jh ad ah 9c 9s", "jd qd td kc ks", "-- d  kc", "Jack_Hearts"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = gameWith(cases[i][0], cases[i][1], cases[i][2]);
        Observation seen = observe(&game);
        char name[MOVE_NAME_SIZE];
        assert_string_equal(moveName(steadyMove(&seen), name), cases[i][3]);
    }
}

TEST(aRefusalExplainsTheLeftBowerWhenItIsTheCause)
{
    static const struct {
        const char *first, *second, *moves, *refused, *suitLed;
        bool explained;
    } cases[] = {
        {"jh 9c tc 9s ts", "ah ac kc as ks", "d  ks jh", "ah", "Diamonds",
         true},
        {"ah 9c tc 9s ts", "jh qh kc as ks", "d  ks ah", "jh", "Hearts", true},
        {"ad 9c tc 9s ts", "jh qh kc as ks", "d  9d ad", "qh", "Diamonds",
         true},
        {"ah 9c tc 9s ts", "jh qh kc as ks", "d  ks 9c", "qh", "Clubs", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = gameWith(cases[i].first, cases[i].second, cases[i].moves);
        Observation seen = observe(&game);
        char why[SENTENCE_SIZE];
        assert_false(gamePlay(&game, cardAt(cases[i].refused)));
        storyRefusal(&seen, cardAt(cases[i].refused), AS_COURSE, why);
        assert_has(why, cases[i].suitLed);
        assert_ends(why, cases[i].explained
                             ? "suit. Jack_Hearts, the left bower, is trump."
                             : " were led, and you must follow suit.");
    }
}

static const char *hintAt(Game game, GameScore score)
{
    static char hint[SENTENCE_SIZE];
    game.state.score = score;
    Observation seen = observe(&game);
    hintFor(&seen, rngForMove(&game), AS_COURSE, hint);
    return hint;
}

TEST(aHintPlaysForPointsAndSaysWhy)
{
    static const char *const cases[][4] = {
        {WEAK, STRONG, "", "pass. If you called, you would be euchred about"},
        {WEAK, STRONG, "--",
         "take Diamonds. With 5 trumps, counting both bowers, your chance is "
         "about 100%."},
        {STRONG, "td 9c tc 9s 9h", "--", "but passing looks worse."},
        // Steady would take this. To be euchred costs more than to defend.
        {STRONG, "ac as 9c 9s 9h", "--", "Hint: pass."},
        {"jc js ac kc as", WEAK, "-- --",
         "name Clubs. With 4 trumps, counting both"},
        {WEAK, "jd jh ah kh qc", "-- d ",
         "discard Queen_Clubs. With none of that suit left"},
        {WEAK, "jd jh ac kc qc", "-- d ",
         "discard Queen_Clubs. It is the card that you will miss least."},
        {STRONG, WEAK, "d  9h",
         "play Jack_Diamonds. No trump that is still out"},
        {STRONG, WEAK, "d  9h jd 9d jh 9c",
         "It wins: the other player has no trump left."},
        {WEAK, "jd jh ah ac qc", "-- d  ah 9c",
         "play Queen_Clubs. It takes the trick."},
        {WEAK, "jd jh ah ac qc", "-- d  ah 9s",
         "play Nine_Diamonds. You cannot follow suit, so trump"},
        {"ac 9c 9s ts 9h", "jd jh ah kc qc", "-- d  ah ac",
         "play Queen_Clubs. You cannot win this trick"},
        {WEAK, "jd jh ah ac qc", "-- d  qc 9h",
         "play Ace_Hearts. It is the only card"},
        // Three tricks are in. The maker goes on for five, and the other player
        // keeps the ace that can stop it.
        {"jd jh ad ac 9c", "qs ts as 9s kc", "d  9s jd 9d jh ts ad qs",
         "play Ace_Clubs. Try for all five"},
        {"jd jh ad kd 9c", "qs ts 9s kc ac", "d  9s jd 9d jh ts ad qs kd",
         "play King_Clubs. Try for one trick"},
        {"jd jh ad ac 9c", "qs ts as 9s kc", "-- d  9s jd 9d jh ts ad qs",
         "The points are settled"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = gameWith(cases[i][0], cases[i][1], cases[i][2]);
        assert_has(hintAt(game, (GameScore){0, 0}), cases[i][3]);
    }
}

TEST(theScoreChangesTheAdvice)
{
    // The dealer expects more points from passing, but one is all it needs.
    Game game = gameWith("js ac kh ks tc", "jc kc jh 9d qd", "");
    game.state.round.turnedUp = moveParse("qh");
    game.state.round.trump = HEARTS;
    assert_true(gamePlay(&game, MOVE_PASS));
    assert_has(hintAt(game, (GameScore){0, 0}), "pass. You could make it");
    assert_has(hintAt(game, (GameScore){9, 9}),
               "take Hearts. One point wins the game");

    // The maker has three tricks, and a march matters only if it is needed.
    game =
        gameWith("jd jh ad ac 9c", "qs ts as 9s kc", "d  9s jd 9d jh ts ad qs");
    assert_has(hintAt(game, (GameScore){8, 9}), "Try for all five");
    assert_has(hintAt(game, (GameScore){9, 8}), "The game is decided");
}

TEST(anEndingIsWorthTheChanceOfTheGame)
{
    Game game = gameWith(WEAK, STRONG, "");
    game.state.score = (GameScore){8, 9};
    Observation seen = observe(&game);
    Stakes stakes = stakesOf(&seen);
    // One point makes it 9-9 with our deal, and a dealer wins 69 rounds in 100.
    static const int expected[2][NUM_CARDS_IN_HAND + 1] = {
        {0, 0, 0, CERTAIN, CERTAIN, CERTAIN},
        {0, 0, 0, 690000, 690000, CERTAIN}};
    assert_memory_equal(stakes.worth, expected, sizeof expected);

    // The two players' chances add up, and another trick never hurts.
    for (int score = 0; score < POINTS_TO_WIN * POINTS_TO_WIN; score++) {
        seen.score = (GameScore){score / POINTS_TO_WIN, score % POINTS_TO_WIN};
        seen.round.toMove = 0;
        Stakes first = stakesOf(&seen);
        seen.round.toMove = 1;
        Stakes second = stakesOf(&seen);
        for (int tricks = 0; tricks <= NUM_CARDS_IN_HAND; tricks++) {
            assert_equal(first.worth[true][tricks] +
                             second.worth[false][NUM_CARDS_IN_HAND - tricks],
                         CERTAIN);
            assert_true(tricks == 0 || first.worth[true][tricks] >=
                                           first.worth[true][tricks - 1]);
        }
    }
}

// Holds what a hint says of the other hand to the cards that are really there.
static void assertTrueOfTrump(const char *hint, const Game *game)
{
    Observation seen = observe(game);
    Bits trumps = suitInPlay(seen.round.trump, trumpOf(&seen.round));
    if (strstr(hint, "has no trump") != NULL) {
        assert_equal(game->state.hands[1 - seen.round.toMove] & trumps, 0);
    }
    if (strstr(hint, "still out") != NULL ||
        strstr(hint, "unless it is trumped") != NULL) {
        assert_true((cardsOut(&seen) & trumps) != 0);
    }
}

TEST(everyHintIsLegalSparesTheBowersAndFitsTheSmallestTable)
{
    Canvas canvas = {0}; // it only measures
    int defences = 0;
    for (unsigned seed = 0; seed < 40; seed++) {
        Game game;
        gameStart(&game, (Rules){seed, 1, true, true, true});
        while (game.state.round.toMove != NOBODY) {
            Observation seen = observe(&game);
            char hint[SENTENCE_SIZE];
            Move move = hintFor(&seen, rngForMove(&game), IN_FULL, hint);
            assert_in_range(canvasWrapSize(&canvas, 44, hint).height, 1, 2);
            if (seen.round.phase == DISCARDING) {
                assert_true(cardInPlay(move, trumpOf(&seen.round)).name <= ACE);
            }
            assertTrueOfTrump(hint, &game);
            defences += strstr(hint, "may well euchre") != NULL;
            assert_true(gamePlay(&game, move));
        }
    }
    assert_true(defences > 0);
}
