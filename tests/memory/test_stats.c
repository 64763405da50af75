// What a person's progress says.
#include "common/app/session.h"
#include "memory/game_type.h"
#include "memory/options.h"
#include "memory/stats/stats.h"
#include "tests/support/play.h"

static History games;

// Adds games that this level plays alone, as if a person had so long ago.
static void addGames(const char *level, int count, long daysAgo)
{
    Session session = {&MEMORY, optionsDefault(OPTIONS), {0}, NULL};
    Options *options = &session.options;
    optionSet(options, optionFind(options, "p1"), level, &(Error){""});
    options->of[OPT_SOLO].number = true;
    for (int i = 0; i < count; i++) {
        options->of[OPT_SEED].number = (long)games.count + 1;
        sessionStart(&session);
        while (!sessionIsOver(&session)) {
            sessionPlay(&session, MEMORY.computerMove(session.game, options));
        }
        resultsAddSeat(&session, 0, &games);
        games.lines[games.count - 1].date = dateAdd(dateToday(), -daysAgo);
    }
    sessionFree(&session);
}

// Plays a person against a level, and adds the game. The person keeps in mind
// this percentage of the cards that are turned, for good. Returns their score.
static double addForgetfulGame(int percent, const char *level)
{
    Session session = {&MEMORY, optionsDefault(OPTIONS), {0}, NULL};
    Options *options = &session.options;
    optionSet(options, optionFind(options, "p2"), level, &(Error){""});
    options->of[OPT_SOLO].number = isHuman(options, 1);
    options->of[OPT_SEED].number = (long)games.count + 1;
    options->of[OPT_FIRST].number =
        isHuman(options, 1) ? 1 : 1 + (long)games.count % 2;
    sessionStart(&session);
    Rng rng = rngStream(games.count, 9);
    Bits forgotten = 0;
    while (!sessionIsOver(&session)) {
        const Knowledge *shown = &session.game->shown;
        Bits faceUp = shown->first == NO_PLACE ? 0 : bit(shown->first);
        Move move =
            session.game->current == 0
                ? strategyAdvise(shown, forgotten & shown->seen & ~faceUp,
                                 false, 0, &rng)
                      .place
                : MEMORY.computerMove(session.game, options);
        forgotten &= ~bit(move);
        forgotten |= rngBelow(&rng, 100) < percent ? 0 : bit(move);
        assert_true(sessionPlay(&session, move));
    }
    resultsAddSeat(&session, 0, &games);
    int lead = gameLead(session.game, 0);
    sessionFree(&session);
    return lead == 0 ? 0.5 : lead > 0;
}

// Writes the games as the whole history, and returns what --stats says.
static const char *stats(const char *options)
{
    char path[ERROR_SIZE];
    snprintf(path, sizeof path, "%s/memory/history", getenv("DIR"));
    remove(path);
    assert_true(historyRecord("memory", &games, &(Error){""}));
    return succeeded(run("$GAME --stats %s", options));
}

TEST(theForgettingCurveFindsALevelsSpan)
{
    addGames("easy", 30, 40);
    assert_has(stats(""), "too few unaided games");
    addGames("medium", 30, 2);
    const char *out = stats("");
    assert_near(numberAfter(out, "You hold a card for about "), 12, 1);
    assert_near(numberAfter(out, "a month ago, "), 5, 1);
    assert_has(out, "For an even game, try medium.");

    historyFree(&games);
    addGames("easy", 2, 0);
    assert_has(stats(""), "too few unaided games");
    addGames("easy", 8, 0);
    assert_has(stats(""), "For an even game, try easy.");
    assert_lacks(stats(""), "a month ago");

    historyFree(&games);
    addGames("recall", 5, 0);
    assert_has(stats(""), "You hold a card for at least ");
}

TEST(aPlayerWhoForgetsAtRandomHasNoSpanAndGetsAnEvenGame)
{
    enum { GAMES = 40 };
    static const int percents[] = {20, 45, 60, 85};
    for (size_t i = 0; i < COUNT_OF(percents); i++) {
        historyFree(&games);
        for (int game = 0; game < 10; game++) {
            addForgetfulGame(percents[i], "human"); // alone
        }
        const char *out = stats("");
        assert_lacks(out, "You hold a card");
        assert_near(numberAfter(out, "You find "), percents[i] + 10, 10);
        char level[TAG_SIZE];
        assert_equal(
            sscanf(strstr(out, "even game"), "even game, try %20[a-z]", level),
            1);
        double score = 0;
        for (int game = 0; game < GAMES; game++) {
            score += addForgetfulGame(percents[i], level) / GAMES;
        }
        assert_near(score, 0.5, 0.3);
    }
}

TEST(clearResultsOverruleTheFinds)
{
    static const struct {
        const char *level;
        int won, lost;
        const char *advice;
    } cases[] = {{"medium", 0, 2, "medium"}, {"medium", 0, 3, "easy"},
                 {"medium", 2, 5, "medium"}, {"medium", 3, 0, "hard"},
                 {"easy", 5, 0, "medium"},   {"hard", 0, 5, "medium"},
                 {"gentle", 0, 3, "gentle"}, {"master", 3, 0, "master"}};
    addGames("medium", 8, 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int game = 0; game < (int)games.count; game++) {
            bool played = game < cases[i].won + cases[i].lost;
            HistoryLine *line = &games.lines[game];
            line->result = (Result){2, {game < cases[i].won ? 4 : 0, 2}, 9};
            snprintf(line->opponents, TAG_SIZE, "%s",
                     played ? cases[i].level : "human");
        }
        char advice[TAG_SIZE];
        snprintf(advice, sizeof advice, "try %s.\n", cases[i].advice);
        assert_has(stats(""), advice);
    }
}

TEST(aPersonReadsSentencesInPairsAndIsToldWhatParIs)
{
    static const HistoryLine lines[] = {
        {1,
         20261201,
         {4, {4, 2, 6, 12}, 9},
         false,
         "12-pairs",
         "easy,easy,hard",
         "",
         "Bo",
         false},
        {2,
         20261202,
         {3, {2, 2, 0}, 9},
         true,
         "4x1",
         "human,easy",
         "",
         "Bo",
         false},
        {3, 20261203, {2, {2, 6}, 9}, false, "4x2", "hard", "", "Bo", false},
        {4, 20261204, {2, {4, 4}, 9}, false, "4x2", "human", "", "Bo", false},
        {5, 20261205, {1, {32}, 31}, false, "4x8", DAILY, "25", "Bo", false}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        historyAdd(&games, &lines[i]);
    }
    assert_has(stats(""),
               "lost 4 to 2 to 6 to 12 against 3 others, 12-pairs\n");
    Pty *pty = playStart(USUAL_SIZE, "$GAME --stats", "too few");
    assert_has(
        pty->raw.data,
        "2026-12-05: Cleared the daily deal in 31 turns, par 25 (board: "
        "4x8).\r\n"
        "2026-12-04: Tied with another person, 2 pairs to 2 (board: 4x2).\r\n"
        "2026-12-03: Lost to hard, 1 pair to 3 (board: 4x2).\r\n"
        "2026-12-02: Came equal first of 3, with 1 pair (board: 4x1, "
        "aided).\r\n"
        "2026-12-01: Came third of 4, with 2 pairs (board: 12 pairs).\r\n"
        "Par is what");
    playEnd(pty, "", 0);
}

TEST(chartsHaveBlocksOrAsciiOrWords)
{
    addGames("recall", 2, 14);
    addGames("easy", 5, 0);
    const char *out = stats("");
    assert_has(out, "            +0.0 in 2 games\n");
    assert_has(out, " ▆▆▆▆▆▆▆▆▆▆ +");
    assert_has(stats("--ascii"), " ########## +");
    assert_lacks(stats("--ascii"), "▆");
    out = stats("--spoken");
    assert_has(out, ": 0.0 over par, in 2 games.\n");
    assert_has(out, "1 to 2 picks ago: ");
    assert_null(strpbrk(out, "#%\xE2"));
}

TEST(aStreakIsDaysInARowUpToToday)
{
    static const long daysAgo[] = {9, 8, 7, 6, -5, 2, 2, 1};
    for (size_t i = 0; i < COUNT_OF(daysAgo); i++) {
        addGames("recall", 1, daysAgo[i]);
        snprintf(games.lines[i].opponents, TAG_SIZE, DAILY);
    }
    assert_has(stats(""), "Daily streak: 2 days; the longest is 4.");
    games.lines[games.count - 1].date = dateAdd(dateToday(), -2);
    assert_has(stats(""), "Daily streak: 0 days; the longest is 4.");
}
