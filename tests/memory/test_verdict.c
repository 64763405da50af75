// Reads the review's first sentence as a player would, and checks each of its
// claims against the moves and the analysis.
#include "memory/faces.h"
#include "memory/review/review_private.h"
#include "tests/memory/wild.h"
#include "tests/support/run.h"

enum { GAMES = 6000, LONGEST_SENTENCE = 110 };

// The game that is being judged.
static Session session;
static Analysis analysis;
static StrBuf verdict;

static void judge(Session game)
{
    endReview(&session, &analysis);
    session = game;
    analysis = analysisOf(&session, WITH_CHANCES);
    verdict.length = 0;
    verdictWrite(&analysis, &verdict);
}

// One person against computers. Returns their seat, which the seed gives.
static int judgeWildGame(int seed, int players)
{
    static const int wildness[] = {0, 3, 10, 25, 50};
    int person = seed / 7 % players;
    StrBuf options = {0};
    strbufPrintf(&options, "seed %d solo %s faces %s %s %d", seed,
                 players == 1 ? "yes" : "no", seed % 3 ? "cards" : "pictures",
                 seed % 2 ? "ranks" : "pairs",
                 seed % 2 ? 1 + seed / 2 % 8 : 2 + seed / 2 % 6 * 2);
    for (int seat = 0; seat < players; seat++) {
        strbufPrintf(&options, " p%d %s", seat + 1,
                     seat == person ? "human" : "recall");
    }
    judge(playWildly(options.data, wildness[seed % 5], wildness[seed % 5]));
    strbufFree(&options);
    return person;
}

static bool says(const char *words)
{
    return strstr(verdict.data, words) != NULL;
}

static int placeIn(const char *reason, const char *words)
{
    const char *at = strstr(reason, words);
    assert_non_null(at);
    at += strlen(words);
    return placeOf((Pick){at[0], at[2]});
}

// Whether an earlier turn showed this card, and no earlier turn won it.
static bool layShown(int place, int number)
{
    bool shown = false;
    while (--number > 0) {
        const Turn *turn = &analysis.turns[number].turn;
        if (turn->places[0] == place || turn->places[1] == place) {
            assert_false(turn->matched);
            shown = true;
        }
    }
    return shown;
}

static void checkReason(int number)
{
    const Turn *turn = &analysis.turns[number].turn;
    const char *reason = strstr(verdict.data, ": ");
    assert_non_null(reason);
    int place = placeIn(reason, " at ");
    int value = analysisValueAt(&analysis, place);
    const char *name = cardFace(analysis.options, &analysis.cards[place]).name;
    assert_has(reason, strcmp(name, "butterfly") == 0 ? "butterfl" : name);
    if (says("had seen the other")) {
        assert_true(layShown(place, number));
        assert_equal(valueOf(&turn->cards[0]), value);
        assert_true(turn->places[0] != place && turn->places[1] != place);
    } else if (says("had seen two")) {
        int other = placeIn(reason, " and ");
        assert_true(other != place && layShown(place, number) &&
                    layShown(other, number));
        assert_equal(analysisValueAt(&analysis, other), value);
        assert_true(turn->places[0] != place && turn->places[0] != other);
    } else if (says("went back to")) {
        assert_true(turn->places[0] == place || turn->places[1] == place);
        assert_true(layShown(place, number) ||
                    turn->places[0] == turn->places[1]);
    } else if (says("risked")) {
        assert_true(turn->places[1] == place && turn->places[0] != place);
        assert_false(layShown(place, number));
    } else {
        assert_true(says("miss on purpose") && turn->matched);
    }
}

// The claim that luck decided the game after the slip on this turn.
static void checkLuck(int seat, int slip)
{
    double left = numberAfter(verdict.data, "chance was still ");
    assert_near(left, 100 * chanceFor(&analysis, seat, slip), 0.51);
    assert_true(left >= 25);
    int named = (int)numberAfter(verdict.data, "most of all on turn ");
    assert_in_range(named, slip + 1, analysis.numTurns);
    const TurnReview *turns = analysis.turns;
    double worst =
        turns[named].luck * (turns[named].turn.seat == seat ? 1 : -1);
    double luck = 0;
    double costs = 0;
    for (int number = slip + 1; number <= analysis.numTurns; number++) {
        bool theirs = turns[number].turn.seat == seat;
        double own = theirs ? turns[number].luck : -turns[number].luck;
        assert_true(own >= worst);
        luck += own;
        costs += theirs && turns[number].cost > 0 ? turns[number].cost : 0;
    }
    assert_true(worst < 0 && -luck >= 2 * costs);
}

static void checkGameOfTwo(int seat)
{
    long lead = analysis.result.scores[seat] - analysis.result.scores[1 - seat];
    assert_equal(says("You won"), lead > 0);
    assert_equal(says("You tied"), lead == 0);
    assert_equal(says(" lost") || says("their way"), lead < 0);

    double worst = 0;
    double costs = 0;
    double luck = 0;
    int wrongTurns = 0;
    int forgetfulTurns = 0;
    for (int number = 1; number <= analysis.numTurns; number++) {
        const TurnReview *review = &analysis.turns[number];
        bool theirs = review->turn.seat == seat;
        luck += theirs ? review->luck : -review->luck;
        costs += theirs && review->cost > 0 ? review->cost : 0;
        worst = theirs && review->cost > worst ? review->cost : worst;
        wrongTurns += theirs && turnWasMistake(review);
        forgetfulTurns += theirs && turnForgot(review);
    }
    assert_equal(says("no mistake"), worst < NOTICEABLE);
    assert_equal(says("no mistake") && !says("that mattered"), wrongTurns == 0);
    assert_true(!says("their way") || luck < 0);
    assert_true(!says("by bad luck") || -luck > costs);
    assert_true(!says("never forgot") || forgetfulTurns == 0);
    if (says("no mistake") || says("never forgot")) {
        return;
    }
    int number = (int)numberAfter(verdict.data, " turn ");
    assert_equal(analysis.turns[number].turn.seat, seat);
    checkReason(number);
    if (says("Luck decided")) {
        checkLuck(seat, number);
    }
    if (!says("You lost on")) {
        assert_near(analysis.turns[number].cost, worst, 1e-9);
        return;
    }
    double before = chanceFor(&analysis, seat, number - 1);
    assert_true(before >= 0.25 && analysis.turns[number].cost > before / 3.01);
    for (; number <= analysis.numTurns; number++) {
        assert_near(chanceFor(&analysis, seat, number), 0, 1e-9);
    }
}

TEST(theSentenceIsTrueOfAGameOfTwo)
{
    static const char *const forms[] = {
        "You lost on turn", "by bad luck",       "won, and never",
        "cost the most",    "won, in spite of",  "tied, in spite of",
        "won, and made no", "tied, and made no", "their way",
        "still lost",       "that mattered",     "had seen the other",
        "had seen two",     "went back to",      "risked",
        "Luck decided"};
    int counts[COUNT_OF(forms)] = {0};
    for (int seed = 0; seed < GAMES; seed++) {
        checkGameOfTwo(judgeWildGame(seed, 2));
        const char *text = verdict.data;
        size_t first = strcspn(text, "\n");
        assert_equal(strcspn(text, "."), first - 1); // one sentence on line 1
        assert_in_range(first, 1, LONGEST_SENTENCE);
        assert_in_range(strlen(text + first), 0, LONGEST_SENTENCE + 10);
        for (size_t i = 0; i < COUNT_OF(forms); i++) {
            counts[i] += says(forms[i]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (counts[i] == 0) {
            fail_msg("no game said \"%s\"", forms[i]);
        }
    }
}

// Counted from the turns alone: a pair is forgotten if it lay shown while the
// player began with another card, or if they turned one card of it and not the
// other, which lay shown. It counts once until it is won. `turns` gets the
// number of turns that forgot any.
static int countForgotten(int seat, int *turns)
{
    *turns = 0;
    int count = 0;
    Bits open = 0; // values
    for (int number = 1; number <= analysis.numTurns; number++) {
        const Turn *turn = &analysis.turns[number].turn;
        int first = valueOf(&turn->cards[0]);
        Bits seen = analysis.turns[number - 1].seen;
        int shown[NUM_OF_VALUES] = {0};
        for (Bits rest = seen; rest != 0; rest = bitsRest(rest)) {
            shown[analysisValueAt(&analysis, bitsFirst(rest))]++;
        }
        bool wasShown = bitsHave(seen, turn->places[0]);
        Bits missed = shown[first] > wasShown ? bit(first) : 0;
        for (int value = 0; value < NUM_OF_VALUES; value++) {
            bool beganPair = wasShown && shown[first] > 1;
            missed |= shown[value] > 1 && !beganPair ? bit(value) : 0;
        }
        if (turn->matched) {
            open &= ~bit(first);
        } else if (turn->seat == seat) {
            count += bitsCount(missed & ~open);
            open |= missed;
            *turns += missed != 0;
        }
    }
    return count;
}

TEST(theSentenceIsTrueWhereThereAreNoChances)
{
    static const int sizes[] = {1, 3, 4};
    int gifts = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        int players = sizes[seed / 11 % 3];
        int seat = judgeWildGame(seed, players);
        const char *text = verdict.data;
        int turns;
        int forgot = countForgotten(seat, &turns);
        if (says("remembered")) {
            int most = 0;
            for (int other = 0; other < players; other++) {
                most += other == seat ? 0 : countForgotten(other, &turns);
            }
            assert_in_range(numberAfter(text, "remembered "), 1, most);
            gifts++;
        } else if (forgot == 0) {
            assert_ends(text, " never forgot a pair.");
        } else {
            const char *words =
                forgot == turns ? "forgot " : "forgot a pair on ";
            assert_equal(numberAfter(text, words), turns);
        }
        int winner = resultWinner(&analysis.result);
        int over =
            analysis.numTurns - (players == 1 ? parOf(analysis.options) : 0);
        if (players > 1) {
            assert_equal(says("You won"), winner == seat);
            assert_equal(says(" tied"), winner == TIED);
            assert_true(winner == TIED || winner == seat ||
                        (int)numberAfter(text, "Player ") == winner + 1);
        } else if (over == 0) {
            assert_has(text, "exactly par");
        } else {
            assert_equal(numberAfter(text, "turns, "), abs(over));
            assert_has(text, over > 0 ? "over par" : "under par");
        }
    }
    assert_true(gifts > 0);
}

TEST(aPairThatIsMissedOnSeveralTurnsIsOneMistake)
{
    // The aces are missed three times and won. Then the other two are missed.
    judge(unshuffled("ranks 3 solo yes",
                     "0a0b1a0c0b0c0b0c0a1a2a0b3a0b2a3a0b1b2b3b0c1c2c3c"));
    const Mistake *mistakes = analysis.mistakes;
    assert_equal(analysis.numListed, 2);
    assert_true(mistakes[0].turn == 2 && mistakes[0].times == 3);
    assert_true(mistakes[1].turn == 7 && mistakes[1].times == 1);
    assert_string_equal(
        verdict.data,
        "You took 12 turns, 4 over par, and forgot a pair on 4 turns.");
}

#define TWO "ranks 2 name1 Ada name2 Bo"
#define THREE TWO " p3 human name3 Cy"

TEST(betweenPeopleTheSentenceNamesThem)
{
    static const char *const cases[][3] = {
        {TWO, "0a0b1a1b0a1a0b1b2a3a2b3b",
         "Bo lost more by bad luck than by mistakes.\nThe costliest slip was "
         "on turn 2: Bo had seen the other ace, at 0 a."},
        {TWO, "0a1a2a3a0b1b2b3b",
         "Bo made no mistake; the cards fell Ada's way."},
        {THREE, "0a0b1a1b0a1a0b1b2a3a2b3b",
         "Cy won, and remembered 1 pair that others forgot."},
        {THREE, "0a1a2a3a0b1b2b3b", "Ada won, and never forgot a pair."},
        {THREE, "0a1a0b1b2a2b3a2a2b3b", "Ada and Bo tied, with 2 pairs each."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        judge(unshuffled(cases[i][0], cases[i][1]));
        assert_string_equal(verdict.data, cases[i][2]);
    }
}
