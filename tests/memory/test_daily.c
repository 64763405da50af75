// The daily deal.
#include "common/base/date.h"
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
    assert_has(succeeded(run("sed 1,9d $DIR/picks | $GAME --daily --spoken")),
               line);
    const char *again = succeeded(run("$GAME --daily < $DIR/picks"));
    assert_has(again, "Only the day's first attempt counts.");
    assert_equal(countOf(again, line), 2); // before the practice, and after;
    const char *stats = succeeded(run("$GAME --stats"));
    assert_has(stats, "You: 2 games, 1 aided");
    assert_has(stats, ": practice 4x8 in ");
    assert_has(stats, "Ann: 1 game, 0 aided");
    assert_has(stats, "Daily streak: 1 day;");
    assert_has(stats, "+1.0 in 1 game\n");
}

TEST(theDailyDealLeavesTheTablesSaveAloneAndItsLineInTheTerminal)
{
    succeeded(run(TODAYS_PICKS));
    const char *line = shareLine(0);
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play --seed 0", "q quit");
    press(pty, "3boy\033", "not done today");
    clickOn(pty, "Daily deal");
    press(pty, "\r", "   time ");
    assert_has(vtText(&pty->vt), "Daily 2");
    see(pty, "turn 1");
    press(pty, "n", "does nothing"); // there is no other deal today
    ptySend(pty, succeeded(run("head -n 5 $DIR/picks | tr -d ' \\n'")));
    see(pty, "second card");
    press(pty, "oy\033", "Continue");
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
    assert_has(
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
    assert_has(succeeded(run("(echo hint; cat $DIR/picks) | $GAME --daily")),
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
    static const char *const options[] = {
        "--seed 1",  "--ranks 7", "--peek",       "--shuffles 2", "--save x",
        "--p2 easy", "--pairs 4", "--cards sums", "--stats"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        assert_refused(run("$GAME --daily %s", options[i]), 2, "takes no");
    }
}

// These two time zones are always on days that follow each other.
#define YESTERDAY "export TZ=AAA+12; "
#define TODAY "export TZ=BBB-12; "
#define SHOW_FILES "cat $DIR/memory/daily-*[0-9] $DIR/memory/history"

TEST(aFinishedDealIsShownAndNeverOverwritten)
{
    succeeded(run(TODAYS_PICKS "$GAME --daily < $DIR/picks"));
    const char *line = shareLine(0);
    char *before = strdup(succeeded(run(SHOW_FILES)));
    const char *out = succeeded(run("printf '0a 1a\\nq' | $GAME --daily"));
    assert_has(out, line);
    assert_has(out, "this is practice");

    Pty *pty = playStart(USUAL_SIZE, "$GAME --play --daily", "turns, par");
    see(pty, "Your streak is 1 day.");
    see(pty, "r practice");
    press(pty, "r", "turn 2"); // the practice goes on
    see(pty, "so this is practice");
    see(pty, "Practice 2");
    playEnd(pty, "qy", 0);
    pty =
        playStart(USUAL_SIZE, "$GAME --play --resume $DIR/memory/daily-*[0-9]",
                  "turns, par");
    press(pty, "r", "turn 2");
    playEnd(pty, "qy", 0);
    assert_string_equal(succeeded(run(SHOW_FILES)), before);
    assert_has(succeeded(run("$GAME --review")), "Review");
    free(before);
}

TEST(anAttemptGoesOnAfterMidnightAndCountsForItsOwnDate)
{
    succeeded(run(YESTERDAY TODAYS_PICKS
                  "date +%%F > $DIR/date; "
                  "(head -n 5 $DIR/picks; echo q) | $GAME --daily"));
    char date[DATE_SIZE];
    snprintf(date, sizeof date, "%.10s", succeeded(run("cat $DIR/date")));
    const char *out =
        succeeded(run(TODAY "sed 1,5d $DIR/picks | $GAME --daily"));
    assert_has(out, "it counts for that day");
    assert_equal(countOf(out, date), 2); // in that notice, and in the line
    assert_lacks(out, "aided");

    out = succeeded(run(TODAY TODAYS_PICKS "$GAME --daily < $DIR/picks"));
    assert_lacks(out, date);
    assert_has(out, "that is level with your recent average.");
    assert_has(out, "Your streak is 2 days, your longest yet.");
}

TEST(aVisitToAnotherDateGivesNoFreshStart)
{
    succeeded(
        run(TODAY TODAYS_PICKS "printf '0a 0a\\nhint\\nq' | $GAME --daily"));
    succeeded(run(YESTERDAY "printf '0a\\nq' | $GAME --daily"));
    const char *out = succeeded(run(TODAY "$GAME --daily < $DIR/picks"));
    assert_has(out, " (aided)\n");
    assert_near(numberAfter(out, "cleared the board in "),
                numberAfter(out, "turns, par ") + 1, 0);
}

TEST(theStripHasAMarkForEachTurn)
{
    succeeded(run(TODAYS_PICKS));
    int par = countOf(succeeded(run("cat $DIR/picks")), "\n") / 2;
    const char *strip = succeeded(
        run("$GAME --daily --ascii < $DIR/picks | sed -n '/^Memory 2/{n;p;}'"));
    assert_equal(strlen(strip), par + 1);
    assert_equal(countOf(strip, "#"), 16);
    assert_equal(countOf(strip, "."), par - 16);

    strip = succeeded(run("$GAME --daily --p1 easy | tail -n 4"));
    assert_equal(countOf(strip, "●"), 16);
    int forgotten = countOf(strip, "×");
    assert_near(16 + countOf(strip, "○") + forgotten,
                numberAfter(strstr(strip, "Memory 2"), ": "), 0);
    assert_in_range(forgotten, 1, 1000);
    assert_equal(numberAfter(succeeded(run("$GAME --review --p1 easy")),
                             "forgot a pair on "),
                 forgotten);
    assert_has(succeeded(run("$GAME --daily --spoken --p1 recall")),
               " fair misses and 0 forgotten pairs.\n");
}

TEST(atATerminalTheResultIsSaidOnce)
{
    static const char *const ways[] = {"", "--spoken", "--play --pace fast"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        succeeded(run(TODAYS_PICKS
                      "rm -rf $DIR/memory; "
                      "(sed '$d' $DIR/picks; echo q) | $GAME --daily"));
        char command[ERROR_SIZE];
        snprintf(command, sizeof command, "$GAME --daily %s", ways[i]);
        Pty *pty = playStart(USUAL_SIZE, command, "econd card");
        press(pty, succeeded(run("tail -n 1 $DIR/picks | tr -d ' '")),
              "streak");
        assert_equal(countOf(vtText(&pty->vt), " turns"), 1);
        assert_has(vtText(&pty->vt), "Par is what");
        assert_lacks(vtText(&pty->vt), "Player 1");
        ptyEnd(pty);
    }
}

TEST(theEndingComparesWithRecentGames)
{
    succeeded(
        run(TODAYS_PICKS
            "mkdir $DIR/memory; cp tests/data/formats/memory-history-1.txt "
            "$DIR/memory/history")); // with one daily deal, 6 over par
    assert_has(succeeded(run("(echo 0a 0a; cat $DIR/picks) | "
                             "$GAME --daily --name1 Zoë")),
               "that is 5 turns better than your recent average.");
}

// An older release had one file for each player, with no id in it.
#define AS_OLDER_RELEASE                                                       \
    "for f in $DIR/memory/daily-*; do "                                        \
    "awk '/^id / { next } /^end / { $2-- } { print }' $f > $DIR/old; "         \
    "rm $f; mv $DIR/old ${f%%-$(date +%%Y%%m%%d)}; done; "

TEST(anOlderReleasesAttemptGoesOnAndIsCounted)
{
    succeeded(run(TODAYS_PICKS
                  "printf '0a 0a\\nq' | $GAME --daily; " AS_OLDER_RELEASE));
    const char *line = shareLine(1);
    assert_has(succeeded(run("$GAME --daily < $DIR/picks")), line);
    assert_has(succeeded(run("rm $DIR/memory/history; " AS_OLDER_RELEASE
                             "echo q | $GAME --daily")),
               line);
    assert_has(succeeded(run("$GAME --stats")), "You: 1 game, 0 aided");
}

TEST(anOlderReleasesLostResultIsRecordedOnALaterDay)
{
    succeeded(run(YESTERDAY TODAYS_PICKS
                  "$GAME --daily < $DIR/picks; " AS_OLDER_RELEASE
                  "rm $DIR/memory/history"));
    succeeded(run(TODAY "echo q | $GAME --daily"));
    assert_has(succeeded(run("$GAME --stats")), "You: 1 game, 0 aided");
}

TEST(aDamagedHistoryDoesNotCountAnOlderReleasesDealAgain)
{
    succeeded(run(TODAYS_PICKS "$GAME --daily < $DIR/picks; " AS_OLDER_RELEASE
                               "sed 's/^result [^ ]*/result 0/' "
                               "$DIR/memory/history > $DIR/whole; "
                               "echo junk > $DIR/memory/history"));
    const char *line = shareLine(0);
    assert_has(run("echo q | $GAME --daily").out, line);
    assert_has(
        succeeded(run("cp $DIR/whole $DIR/memory/history; $GAME --stats")),
        "You: 1 game");
}

// An older release played the deal again in the same file.
TEST(anOlderReleasesSecondAttemptIsNotTakenForTheFirst)
{
    succeeded(run(TODAYS_PICKS
                  "$GAME --daily < $DIR/picks; "
                  "mv $DIR/memory/history $DIR; rm $DIR/memory/*; "
                  "(echo 0a 0a; cat $DIR/picks) | $GAME --daily; "
                  "mv $DIR/history $DIR/memory; " AS_OLDER_RELEASE));
    const char *line = shareLine(0);
    const char *out = succeeded(run("$GAME --resume $DIR/memory/daily-*"));
    assert_has(out, "Only the day's first attempt counts.\n");
    assert_has(out, line);
    assert_lacks(out, "●"); // the first attempt's moves are gone
}

TEST(practiceIsNeverSharedAsTheDaysResult)
{
    succeeded(run(TODAYS_PICKS "$GAME --daily < $DIR/picks; "
                               "rm $DIR/memory/history"));
    const char *line = shareLine(0);
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play", "done today");
    assert_lacks(vtText(&pty->vt), "not done");
    playEnd(pty, "q", 0);
    assert_equal(
        countOf(succeeded(run("(echo 0a 0a; cat $DIR/picks) | $GAME --daily")),
                line),
        2);
}

TEST(aSecondWindowLeavesAFinishedDealAsItIs)
{
    static const char *const keys[] = {"qy", "1bqy", "ry1bqy"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        succeeded(run(TODAYS_PICKS
                      "rm -rf $DIR/memory; "
                      "(sed 1q $DIR/picks; echo q) | $GAME --daily"));
        Pty *pty = playStart(USUAL_SIZE, "$GAME --play --daily", "second card");
        succeeded(run("sed 1d $DIR/picks | $GAME --daily"));
        char *before = strdup(succeeded(run(SHOW_FILES)));
        playEnd(pty, keys[i], 0);
        assert_string_equal(succeeded(run(SHOW_FILES)), before);
        free(before);
    }
}

TEST(aLookInAnotherWindowIsAid)
{
    static const char *const looks[] = {"0a 1a", "hint"};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        succeeded(run(TODAYS_PICKS "rm -rf $DIR/memory"));
        Pty *pty = playStart(USUAL_SIZE, "$GAME --daily --spoken", "card?");
        succeeded(run("printf '%s\\nq' | $GAME --daily", looks[i]));
        playEnd(pty, succeeded(run("cat $DIR/picks")), 0);
        assert_has(succeeded(run("$GAME --stats")), "You: 1 game, 1 aided");
    }
}

TEST(startingAgainInAnotherWindowHidesNoLook)
{
    succeeded(run(TODAYS_PICKS));
    Pty *pty = playStart(USUAL_SIZE, "$GAME --daily --spoken", "card?");
    playEnd(playStart(USUAL_SIZE, "$GAME --daily --play", "q quit"), "0aryq",
            0);
    playEnd(pty, succeeded(run("cat $DIR/picks")), 0);
    assert_has(succeeded(run("$GAME --stats")), "You: 1 game, 1 aided");
}

TEST(aDealFinishedInTwoWindowsCountsOnce)
{
    succeeded(run(TODAYS_PICKS));
    Pty *pty = playStart(USUAL_SIZE, "$GAME --daily --play", "q quit");
    succeeded(run("$GAME --daily < $DIR/picks"));
    ptySend(pty, "r");
    press(pty, succeeded(run("tr -d ' \\n' < $DIR/picks")), "Board cleared!");
    playEnd(pty, "q", 0);
    assert_has(succeeded(run("$GAME --stats")), "You: 1 game, 0 aided");
}

TEST(aDealThatCannotBeKeptIsNoUnaidedStart)
{
    static const char *const harms[] = {"echo junk >>", "chmod 444"};
    for (size_t i = 0; i < COUNT_OF(harms); i++) {
        succeeded(run(TODAYS_PICKS
                      "rm -rf $DIR/memory; echo q | $GAME --daily; "
                      "%s $(ls $DIR/memory/daily-*)",
                      harms[i]));
        Run result = run("$GAME --daily < $DIR/picks");
        assert_refused(result, 0, "Not saved: ");
        assert_has(result.out, " (aided)\n");
    }
}

TEST(noOtherGameIsSavedOverADeal)
{
    succeeded(run(TODAYS_PICKS "$GAME --daily < $DIR/picks"));
    char *before = strdup(succeeded(run(SHOW_FILES)));
    assert_refused(run("printf '0a\\nq' | $GAME --save $DIR/memory/daily-*"), 0,
                   "never replaced");
    assert_string_equal(succeeded(run(SHOW_FILES)), before);
    free(before);
    assert_has(succeeded(run("echo q | $GAME --daily; printf '0a\\nq' | $GAME "
                             "--save $DIR/memory/*-practice; "
                             "$GAME --daily < $DIR/picks")),
               "Only the day's first attempt counts.");
}

TEST(damagedChoicesAreAWarning)
{
    assert_refused(run("mkdir $DIR/memory; echo junk > $DIR/memory/choices; "
                       "echo q | $GAME --daily"),
                   0, "Choices not remembered: ");
}
