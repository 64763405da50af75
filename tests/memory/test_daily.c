// The daily deal.
#include "common/base/date.h"
#include "tests/support/play.h"

// These two time zones are always on days that follow each other.
#define YESTERDAY "AAA+12"
#define TODAY "BBB-12"

#define DAILY "$GAME --daily "
#define AT_PAR DAILY "< $DIR/picks; "
#define ONE_OVER "(echo 0a 0a; cat $DIR/picks) | " DAILY

// The first attempts and the history, which a test can copy and later compare.
#define FILES "cat $DIR/memory/daily-*[0-9] $DIR/memory/history "
#define COPY_FILES FILES "> $DIR/before; "
#define FILES_ARE_UNCHANGED FILES "| cmp - $DIR/before"

static int par;
static char date[DATE_SIZE];

// Moves to the day of this time zone. Leaves in $DIR/picks the picks with which
// recall clears its deal.
static void beginDay(const char *zone)
{
    setenv("TZ", zone, 1);
    const char *out =
        output("$GAME --solo --ranks 8 --seed $(date +%%Y%%m%%d) --p1 recall "
               "--save $DIR/par; sed -n 's/^move //p' $DIR/par > $DIR/picks; "
               "date +%%F");
    par = (int)numberAfter(out, "cleared the board in ");
    snprintf(date, sizeof date, "%.10s",
             out + strlen(out) - sizeof "2026-12-25");
}

// The line to share, for a game that took so many turns over par.
#define SHARED(over)                                                           \
    FORMATTED("Memory %s: %d turns, par %d\n", date, par + (over), par)

static void assert_counted(int games, int aided)
{
    assert_has(output("$GAME --stats"),
               FORMATTED("You: %d game%s, %d aided", games,
                         games == 1 ? "" : "s", aided));
}

TEST(theFirstAttemptAtTheDailyDealCountsAndResumes)
{
    beginDay(TODAY);
    output("(echo 0a 0a; head -n 9 $DIR/picks; echo q) | " DAILY);
    output(DAILY "--name1 Ann < $DIR/picks");
    assert_has(output("sed 1,9d $DIR/picks | " DAILY "--spoken"), SHARED(1));
    // "You" is the name of a player who gives none.
    const char *again = output(DAILY "--name1 You < $DIR/picks");
    assert_has(again, "Only the day's first attempt counts.");
    assert_equal(countOf(again, SHARED(1)), 2); // before practice, and after
    const char *stats = output("$GAME --stats");
    assert_has(stats, "You: 2 games, 1 aided");
    assert_has(stats, ": practice 4x8 in ");
    assert_has(stats, "Ann: 1 game, 0 aided");
    assert_has(stats, "Daily streak: 1 day;");
    assert_has(stats, "+1.0 in 1 game\n");
}

TEST(theDailyDealLeavesTheTablesSaveAloneAndItsLineInTheTerminal)
{
    beginDay(TODAY);
    Pty *pty = playKeys("$GAME --play --seed 0", "3boy\033", "not done today");
    clickOn(pty, "Daily deal");
    press(pty, "\r", "   time ");
    assert_has(vtText(&pty->vt), "Daily 2");
    see(pty, "turn 1");
    press(pty, "n", "does nothing"); // there is no other deal today
    ptySend(pty, output("head -n 5 $DIR/picks | tr -d ' \\n'"));
    see(pty, "second card");
    press(pty, "oy\033", "Continue");
    playEnd(pty, "q", 0);

    pty = playOpen("$GAME --play --daily", "turn 3");
    ptySend(pty, output("sed 1,5d $DIR/picks | tr -d ' \\n'"));
    see(pty, "Board cleared!");
    ptySend(pty, "q");
    assert_equal(ptyWaitStatus(pty), 0);
    assert_true(ptyIsRestored(pty));
    assert_has(vtText(&pty->vt),
               FORMATTED("Memory %s: %d turns, par %d", date, par, par));
    ptyEnd(pty);
    assert_string_equal(output("grep -h move $DIR/memory/save*"), "move 3 b\n");
}

TEST(anAttemptThatCouldNotBeRecordedStillCounts)
{
    beginDay(TODAY);
    output("mkdir $DIR/memory; cd $DIR/memory; : > history; chmod 444 history");
    assert_refused(run(ONE_OVER), 0, "Result not recorded");
    assert_has(output("rm -f $DIR/memory/history; " AT_PAR), SHARED(1));
}

TEST(theDailyDealKnowsTheMenusNameOwnsUpToAidAndCanBeReviewed)
{
    beginDay(TODAY);
    putSample("memory-choices-1", "choices");
    putSample("memory-save-1", "save");
    output("touch -t 202001010000 $DIR/memory/save");
    assert_has(output("(echo hint; cat $DIR/picks) | " DAILY), " (aided)\n");
    assert_has(output("$GAME --review"), "Review: Zoë, alone.");
    assert_refused(run("touch $DIR/memory/save; $GAME --review"), 1,
                   "not finished");
    assert_refused(run("echo junk > $DIR/memory/choices; echo q | " DAILY), 0,
                   "Choices not remembered: ");
}

TEST(theDailyDealTakesNoOptionThatWouldChangeIt)
{
    static const char *const options[] = {
        "--seed 1",  "--ranks 7", "--peek",       "--shuffles 2", "--save x",
        "--p2 easy", "--pairs 4", "--cards sums", "--stats"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        assert_refused(run(DAILY "%s", options[i]), 2, "takes no");
    }
}

TEST(aFinishedDealIsShownAndNeverOverwritten)
{
    beginDay(TODAY);
    output(AT_PAR COPY_FILES);
    const char *out = output("printf '0a 1a\\nq' | " DAILY);
    assert_has(out, SHARED(0));
    assert_has(out, "this is practice");

    Pty *pty = playOpen(DAILY "--play", "turns, par", "Your streak is 1 day.",
                        "r practice");
    press(pty, "r", "turn 2"); // the practice goes on
    see(pty, "so this is practice", "Practice 2");
    playEnd(pty, "qy", 0);
    pty = playOpen("$GAME --play --resume $DIR/memory/daily-*[0-9]",
                   "turns, par");
    press(pty, "r", "turn 2");
    playEnd(pty, "qy", 0);
    assert_has(output("$GAME --review"), "Review");

    assert_refused(
        run("printf '0a\\nq' | $GAME --save $DIR/memory/daily-*[0-9]"), 0,
        "never replaced");
    output(FILES_ARE_UNCHANGED);
    output(
        "printf '0a\\nq' | $GAME --save $DIR/memory/*-practice"); // that may be
    assert_has(output(AT_PAR), "Only the day's first attempt counts.");
}

TEST(anAttemptGoesOnAfterMidnightAndCountsForItsOwnDate)
{
    beginDay(YESTERDAY);
    output("(head -n 5 $DIR/picks; echo q) | " DAILY);
    const char *out = output("sed 1,5d $DIR/picks | TZ=" TODAY " " DAILY);
    assert_has(out, FORMATTED("deal of %s, and it counts for that day", date));
    assert_has(out, SHARED(0));

    beginDay(TODAY);
    out = output(AT_PAR);
    assert_has(out, SHARED(0));
    assert_lacks(out, "for that day");
    assert_has(out, "that is level with your recent average.");
    assert_has(out, "Your streak is 2 days, your longest yet.");
}

TEST(aVisitToAnotherDateGivesNoFreshStart)
{
    beginDay(TODAY);
    output("printf '0a 0a\\nhint\\nq' | " DAILY);
    output("printf '0a\\nq' | TZ=" YESTERDAY " " DAILY);
    assert_has(output(AT_PAR),
               FORMATTED(": %d turns, par %d (aided)\n", par + 1, par));
}

TEST(theStripHasAMarkForEachTurn)
{
    beginDay(TODAY);
    const char *strip =
        output(DAILY "--ascii < $DIR/picks | sed -n '/^Memory 2/{n;p;}'");
    assert_equal(strlen(strip), par + 1);
    assert_equal(countOf(strip, "#"), 16);
    assert_equal(countOf(strip, "."), par - 16);

    strip = output(DAILY "--p1 easy | tail -n 4");
    assert_equal(countOf(strip, "●"), 16);
    int forgotten = countOf(strip, "×");
    assert_equal(16 + countOf(strip, "○") + forgotten,
                 numberAfter(strstr(strip, "Memory 2"), ": "));
    assert_in_range(forgotten, 1, 1000);
    assert_has(output("$GAME --review --p1 easy"),
               FORMATTED("forgot a pair on %d turns", forgotten));
    assert_has(output(DAILY "--spoken --p1 recall"),
               " fair misses and 0 forgotten pairs.\n");
}

TEST(atATerminalTheResultIsSaidOnce)
{
    static const char *const ways[] = {DAILY, DAILY "--spoken",
                                       DAILY "--play --pace fast"};
    beginDay(TODAY);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        output("rm -rf $DIR/memory; (sed '$d' $DIR/picks; echo q) | " DAILY);
        Pty *pty = playOpen(ways[i], "econd card");
        press(pty, output("tail -n 1 $DIR/picks | tr -d ' '"), "streak");
        assert_equal(countOf(vtText(&pty->vt), " turns"), 1);
        assert_has(vtText(&pty->vt), "Par is what");
        see(pty, NO("Player 1"));
        ptyEnd(pty);
    }
}

TEST(theEndingComparesWithRecentGames)
{
    beginDay(TODAY);
    putSample("memory-history-1", "history"); // its daily deal is 6 over par
    assert_has(output(ONE_OVER "--name1 Zoë"),
               "that is 5 turns better than your recent average.");
}

// An older release had one file for each player, with no id in it.
#define AS_OLDER_RELEASE                                                       \
    "for f in $DIR/memory/daily-*; do "                                        \
    "awk '/^id / { next } /^end / { $2-- } { print }' $f > $DIR/old; "         \
    "rm $f; mv $DIR/old ${f%%-$(date +%%Y%%m%%d)}; done; "

TEST(anOlderReleasesAttemptGoesOnAndIsCounted)
{
    beginDay(TODAY);
    output("printf '0a 0a\\nq' | $GAME --daily; " AS_OLDER_RELEASE);
    assert_has(output(AT_PAR), SHARED(1));
    output(AS_OLDER_RELEASE "rm $DIR/memory/history");
    assert_has(output("echo q | " DAILY), SHARED(1));
    assert_counted(1, 0);
}

TEST(anOlderReleasesLostResultIsRecordedOnALaterDay)
{
    beginDay(YESTERDAY);
    output(AT_PAR AS_OLDER_RELEASE "rm $DIR/memory/history");
    beginDay(TODAY);
    output("echo q | " DAILY);
    assert_counted(1, 0);
}

TEST(aDamagedHistoryDoesNotCountAnOlderReleasesDealAgain)
{
    beginDay(TODAY);
    output(AT_PAR AS_OLDER_RELEASE "cd $DIR/memory; "
                                   "sed 's/^result [^ ]*/result 0/' history > "
                                   "../whole; echo junk > history");
    assert_has(run("echo q | " DAILY).out, SHARED(0));
    output("cp $DIR/whole $DIR/memory/history");
    assert_counted(1, 0);
}

// An older release played the deal again in the same file.
TEST(anOlderReleasesSecondAttemptIsNotTakenForTheFirst)
{
    beginDay(TODAY);
    output(AT_PAR "mv $DIR/memory/history $DIR; rm $DIR/memory/*; " ONE_OVER);
    output(AS_OLDER_RELEASE "mv $DIR/history $DIR/memory");
    const char *out = output("$GAME --resume $DIR/memory/daily-*");
    assert_has(out, "Only the day's first attempt counts.\n");
    assert_has(out, SHARED(0));
    assert_lacks(out, "●"); // the first attempt's moves are gone
}

TEST(practiceIsNeverSharedAsTheDaysResult)
{
    beginDay(TODAY);
    output(AT_PAR "rm $DIR/memory/history");
    Pty *pty = playOpen("$GAME --play", "done today", NO("not done"));
    playEnd(pty, "q", 0);
    assert_equal(countOf(output(ONE_OVER), SHARED(0)), 2);
}

TEST(aSecondWindowLeavesAFinishedDealAsItIs)
{
    static const char *const keys[] = {"qy", "1bqy", "ry1bqy"};
    beginDay(TODAY);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        output("rm -rf $DIR/memory; (sed 1q $DIR/picks; echo q) | " DAILY);
        Pty *pty = playOpen(DAILY "--play", "second card");
        output("sed 1d $DIR/picks | $GAME --daily; " COPY_FILES);
        playEnd(pty, keys[i], 0);
        output(FILES_ARE_UNCHANGED);
    }
}

// The last look is on the table, which then starts the deal again.
TEST(aLookInAnotherWindowIsAid)
{
    static const char *const looks[][2] = {
        {DAILY, "0a 1a\nq\n"}, {DAILY, "hint\nq\n"}, {DAILY "--play", "0aryq"}};
    beginDay(TODAY);
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        output("rm -rf $DIR/memory");
        Pty *pty = playOpen(DAILY "--spoken", "card?");
        playOnce(looks[i][0], " card", looks[i][1]);
        playEnd(pty, output("cat $DIR/picks"), 0);
        assert_counted(1, 1);
    }
}

TEST(aDealFinishedInTwoWindowsCountsOnce)
{
    beginDay(TODAY);
    Pty *pty = playOpen(DAILY "--play", "q quit");
    output(AT_PAR);
    press(pty, output("printf r; tr -d ' \\n' < $DIR/picks"), "Board cleared!");
    playEnd(pty, "q", 0);
    assert_counted(1, 0);
}

TEST(aDealThatCannotBeKeptIsNoUnaidedStart)
{
    static const char *const harms[] = {"echo junk >>", "chmod 444"};
    beginDay(TODAY);
    for (size_t i = 0; i < COUNT_OF(harms); i++) {
        output("rm -rf $DIR/memory; echo q | $GAME --daily; set "
               "$DIR/memory/daily-*; "
               "grep ^id $1 >> $DIR/ids; %s $1",
               harms[i]);
        Run result = run(AT_PAR);
        assert_refused(result, 0, "Not saved: ");
        assert_has(result.out, " (aided)\n");
    }
    assert_equal(countOf(output("uniq $DIR/ids"), "id"), 1); // it is one game
}
