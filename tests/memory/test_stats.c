// What a person's progress says.
#include "common/app/results.h"
#include "common/app/session.h"
#include "memory/game_type.h"
#include "memory/options.h"
#include "memory/stats/stats.h"
#include "tests/support/run.h"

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
