// What a person's progress says.
#include "memory/stats/stats.h"
#include "tests/memory/wild.h"
#include "tests/support/play.h"

static History games;

// Adds a game of p1 against p2, or alone if p2 is "human", and returns p1's
// score. A p1 who is "human" keeps in mind this percentage of the cards turned.
static double addGame(const char *p1, const char *p2, int percent)
{
    bool solo = strcmp(p2, "human") == 0;
    Session session = sessionOf(FORMATTED(
        "p1 %s p2 %s solo %s seed %zu first %d", p1, p2, solo ? "yes" : "no",
        games.count + 1, 1 + (!solo && games.count % 2)));
    const Options *options = &session.options;
    Rng rng = rngStream(games.count, 9);
    Bits forgotten = 0;
    while (!sessionIsOver(&session)) {
        const Knowledge *shown = &session.game->shown;
        Bits faceUp = shown->first == NO_PLACE ? 0 : bit(shown->first);
        Move move =
            isHuman(options, session.game->current)
                ? strategyAdvise(shown, forgotten & shown->seen & ~faceUp,
                                 false, 0, &rng)
                      .place
                : MEMORY.computerMove(session.game, options);
        forgotten &= ~bit(move);
        forgotten |= rngBelow(&rng, 100) < percent ? 0 : bit(move);
        assert_true(sessionPlay(&session, move));
    }
    resultsAddSeat(&session, 0, &games);
    double share = shareOf(session.game);
    sessionFree(&session);
    return share;
}

// Adds games that this level plays alone, as if a person had so long ago.
static void addGames(const char *level, int count, long daysAgo)
{
    for (int i = 0; i < count; i++) {
        addGame(level, "human", 0);
        games.lines[games.count - 1].date = dateAdd(dateToday(), -daysAgo);
    }
}

// Writes the games as the whole history, and returns what --stats says.
static const char *stats(const char *options)
{
    remove(FORMATTED("%s/memory/history", getenv("DIR")));
    assert_true(historyRecord("memory", &games, &(Error){""}));
    return output("$GAME --stats %s", options);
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
            addGame("human", "human", percents[i]);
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
            score += addGame("human", level, percents[i]) / GAMES;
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
        assert_has(stats(""), FORMATTED("try %s.\n", cases[i].advice));
    }
}

TEST(aPersonReadsSentencesInPairsAndIsToldWhatParIs)
{
    assert_has(
        outputFor(
            "memory history 2\n"
            "result 1 20261201 12-pairs easy,easy,hard 4,2,6,12 9 unaided 0 "
            "\"Bo\"\n"
            "result 2 20261202 4x1 human,easy 2,2,0 9 aided 0 \"Bo\"\n"
            "result 3 20261203 4x2 hard 2,6 9 unaided 0 \"Bo\"\n"
            "result 4 20261204 4x2 human 4,4 9 unaided 0 \"Bo\"\n"
            "result 5 20261205 4x8 daily 32 31 unaided 25 \"Bo\"\nend 5\n",
            "mkdir $DIR/memory; cat > $DIR/memory/history; $GAME --stats"),
        "lost 4 to 2 to 6 to 12 against 3 others, 12-pairs\n");
    Pty *pty = playOpen("$GAME --stats", "too few");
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
