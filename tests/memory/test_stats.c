// The daily deal, and what a person's progress says.
#include "common/app/results.h"
#include "common/app/session.h"
#include "memory/game_type.h"
#include "memory/options.h"
#include "tests/support/play.h"

// Leaves in $DIR/picks the picks with which recall clears today's deal.
#define TODAYS_PICKS                                                           \
    "$GAME --solo --ranks 8 --seed $(date +%%Y%%m%%d) --p1 recall "            \
    "--save $DIR/par > /dev/null; sed -n 's/^move //p' $DIR/par > "            \
    "$DIR/picks; "

// The line to share, for a game that took so many turns over par.
static const char *shareLine(int over)
{
    static char line[ERROR_SIZE];
    int par = countOf(succeeded(run("cat $DIR/picks")), "\n") / 2;
    snprintf(line, sizeof line, "Memory %s: %d turns, par %d\n",
             succeeded(run("date +%%Y-%%m-%%d | tr -d '\\n'")), par + over,
             par);
    return line;
}

TEST(theFirstAttemptAtTheDailyDealCountsAndResumes)
{
    succeeded(run(TODAYS_PICKS "(echo 0a 0a; head -n 9 $DIR/picks; echo q) | "
                               "$GAME --daily"));
    const char *line = shareLine(1);
    succeeded(run("$GAME --daily --name1 Ann < $DIR/picks"));
    assert_ends(succeeded(run("sed 1,9d $DIR/picks | $GAME --daily --spoken")),
                line);
    const char *again = succeeded(run("$GAME --daily < $DIR/picks"));
    assert_has(again, "Only the day's first attempt counts.");
    assert_ends(again, line);
    const char *stats = succeeded(run("$GAME --stats"));
    assert_has(stats, "You: 2 games, 1 aided");
    assert_has(stats, "Ann: 1 game, 0 aided");
    assert_has(stats, "Daily streak: 1 day;");
    assert_has(stats, "+1.0 in 1 game\n");
}

TEST(theDailyDealLeavesTheTablesSaveAloneAndItsLineInTheTerminal)
{
    succeeded(run(TODAYS_PICKS));
    const char *line = shareLine(0);
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play --seed 0", "q quit");
    press(pty, "3boy", "Continue");
    clickOn(pty, "Daily deal");
    see(pty, "turn 1");
    press(pty, "n", "does nothing"); // there is no other deal today
    ptySend(pty, succeeded(run("head -n 5 $DIR/picks | tr -d ' \\n'")));
    see(pty, "second card");
    press(pty, "oy", "Continue");
    playEnd(pty, "q", 0);

    pty = playStart(USUAL_SIZE, "$GAME --play --daily", "turn 3");
    ptySend(pty, succeeded(run("sed 1,5d $DIR/picks | tr -d ' \\n'")));
    see(pty, "Board cleared!");
    ptySend(pty, "q");
    assert_equal(ptyWaitStatus(pty), 0);
    assert_true(ptyIsRestored(pty));
    char bare[ERROR_SIZE];
    snprintf(bare, sizeof bare, "%.*s", (int)strlen(line) - 1, line);
    assert_has(vtText(&pty->vt), bare);
    ptyEnd(pty);
    assert_string_equal(succeeded(run("grep -h move $DIR/memory/save*")),
                        "move 3 b\n");
}

TEST(anAttemptThatCouldNotBeRecordedStillCounts)
{
    succeeded(run(TODAYS_PICKS "mkdir $DIR/memory; : > $DIR/memory/history; "
                               "chmod 444 $DIR/memory/history"));
    const char *line = shareLine(1);
    assert_refused(run("(echo 0a 0a; cat $DIR/picks) | $GAME --daily"), 0,
                   "Result not recorded");
    assert_ends(
        succeeded(run("rm -f $DIR/memory/history; $GAME --daily < $DIR/picks")),
        line);
}

TEST(theDailyDealKnowsTheMenusNameOwnsUpToAidAndCanBeReviewed)
{
    succeeded(
        run(TODAYS_PICKS
            "mkdir $DIR/memory; cd tests/data/formats; "
            "cp memory-choices-1.txt $DIR/memory/choices; cp memory-save-1.txt "
            "$DIR/memory/save; touch -t 202001010000 $DIR/memory/save"));
    assert_ends(succeeded(run("(echo hint; cat $DIR/picks) | $GAME --daily")),
                " (aided)\n");
    assert_has(succeeded(run("$GAME --review")), "Review: Zoë, alone.");
    assert_refused(run("touch $DIR/memory/save; $GAME --review"), 1,
                   "not finished");
}

TEST(anotherWayToTheSameDealIsNoFirstAttempt)
{
    succeeded(run(
        TODAYS_PICKS
        "$GAME --daily < $DIR/picks; $GAME --daily --name1 You < $DIR/picks"));
    assert_has(succeeded(run("$GAME --stats")), "You: 2 games, 1 aided");
}

TEST(theDailyDealTakesNoOptionThatWouldChangeIt)
{
    static const char *const options[] = {"--seed 1", "--ranks 7",
                                          "--peek",   "--shuffles 2",
                                          "--save x", "--p2 easy"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        assert_refused(run("$GAME --daily %s", options[i]), 2, "takes no");
    }
}

enum { MOST_GAMES = 80 };

static Played games[MOST_GAMES];
static size_t numGames;

// Adds games that this level plays alone, as if a person had so long ago.
static void addGames(const char *level, int count, long daysAgo)
{
    Session session = {&MEMORY, optionsDefault(OPTIONS), {0}, NULL};
    Options *options = &session.options;
    optionSet(options, optionFind(options, "p1"), level, &(Error){""});
    options->of[OPT_SOLO].number = true;
    for (int i = 0; i < count; i++) {
        options->of[OPT_SEED].number = (long)numGames + 1;
        sessionStart(&session);
        while (!sessionIsOver(&session)) {
            sessionPlay(&session, MEMORY.computerMove(session.game, options));
        }
        games[numGames] = resultOf(&session, 0);
        games[numGames++].date = dateAdd(dateToday(), -daysAgo);
    }
    sessionFree(&session);
}

// Writes the games as the whole history, and returns what --stats says.
static const char *stats(const char *options)
{
    char path[ERROR_SIZE];
    snprintf(path, sizeof path, "%s/memory/history", getenv("DIR"));
    remove(path);
    assert_true(historyAppend(&(Store){path, "memory", "history"},
                              &(History){games, numGames, 0}, &(Error){""}));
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

    numGames = 0;
    addGames("easy", 2, 0);
    assert_has(stats(""), "too few unaided games");
    addGames("easy", 8, 0);
    assert_has(stats(""), "For an even game, try easy.");
    assert_lacks(stats(""), "a month ago");

    numGames = 0;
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

TEST(aStreakIsDaysInARowAndLastsThroughToday)
{
    static const long daysAgo[] = {9, 8, 7, 6, 2, 2, 1};
    for (size_t i = 0; i < COUNT_OF(daysAgo); i++) {
        addGames("recall", 1, daysAgo[i]);
        snprintf(games[i].opponent, TAG_SIZE, DAILY);
    }
    assert_has(stats(""), "Daily streak: 2 days; the longest is 4.");
    numGames--;
    assert_has(stats(""), "Daily streak: 0 days; the longest is 4.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(theFirstAttemptAtTheDailyDealCountsAndResumes),
        scratch_test(
            theDailyDealLeavesTheTablesSaveAloneAndItsLineInTheTerminal),
        scratch_test(anAttemptThatCouldNotBeRecordedStillCounts),
        scratch_test(theDailyDealKnowsTheMenusNameOwnsUpToAidAndCanBeReviewed),
        scratch_test(anotherWayToTheSameDealIsNoFirstAttempt),
        scratch_test(theDailyDealTakesNoOptionThatWouldChangeIt),
        scratch_test(theForgettingCurveFindsALevelsSpan),
        scratch_test(chartsHaveBlocksOrAsciiOrWords),
        scratch_test(aStreakIsDaysInARowAndLastsThroughToday),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
