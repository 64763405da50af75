// A finished game is counted exactly once, whatever goes wrong.
#include <unistd.h>

#include "common/storage/storage.h"
#include "tests/support/play.h"

// The fault that tests/preload/fault.c causes, and at which read or write.
typedef struct {
    const char *kind;
    int at;
} Fault;

static const char *const WRITE_FAULTS[] = {"kill before", "kill after",
                                           "fail once", "fail on"};

// Put before a game's command, with the fault's kind and number.
#define WITH_FAULT                                                             \
    "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=$BUILD/fault.so "        \
    "FAULT='%s' FAULT_AT=%d "

// Removes a file from $DIR, and returns whether it was there.
static bool take(const char *name)
{
    char path[ERROR_SIZE];
    snprintf(path, sizeof path, "%s/%s", getenv("DIR"), name);
    return unlink(path) == 0;
}

static void needFaults(void)
{
    run(WITH_FAULT "$GAME --save $DIR/probe", "fail on", 1);
    if (!take("fired")) {
        skip(); // this system preloads no libraries
    }
}

// Runs the command to its end, with the keys typed at a terminal, or with no
// terminal if they are NULL. Returns whether it got as far as the fault.
static bool runWithFault(const char *command, const char *keys, Fault fault)
{
    char line[ERROR_SIZE];
    snprintf(line, sizeof line, "export " WITH_FAULT "; exec %s", fault.kind,
             fault.at, command);
    if (keys == NULL) {
        run("(%s); true", line); // the game may be killed
    } else {
        Pty *pty = ptyStart(USUAL_SIZE, line);
        ptySend(pty, keys);
        assert_int_not_equal(ptyWaitStatus(pty), -1);
        ptyEnd(pty);
    }
    return take("fired");
}

// How many lines the history has, with no help from --stats.
static int gamesRecorded(const char *program)
{
    History history = {0};
    assert_true(historyRead(program, &history, &(Error){""}));
    int count = (int)history.count;
    historyFree(&history);
    return count;
}

static int gamesCounted(void)
{
    const char *stats = succeeded(run("$GAME --stats"));
    return strstr(stats, "You: ") ? (int)numberAfter(stats, "You: ") : 0;
}

// Leaves in $DIR/last a save with every move, as the table of a release without
// ids might have left it just before the game was marked as finished.
static void saveAllButTheResult(const char *program)
{
    succeeded(
        run("rm -f $DIR/last; %s --seed 1 --p1 %s --save $DIR/last > "
            "/dev/null; sed 's/^p1 .*/p1 human/; s/^seconds 0/seconds 9/; "
            "s/finished yes/finished no/' $DIR/last > $DIR/unmarked",
            program,
            strcmp(program, "$GAME") == 0 ? "recall --p2 recall --ranks 2"
                                          : "steady --p2 steady --rounds 1"));
}

// Every way of playing saves and records through the same code. So one way
// meets every kind of fault, and each of the others meets one.
TEST(aResumedGameCountsOnceWithAFaultAtEveryWrite)
{
    static const struct {
        const char *name, *program, *options, *keys, *fault;
    } ways[] = {
        {"memory", "$GAME", "", NULL, "kill before"},
        {"memory", "$GAME", "", NULL, "kill after"},
        {"memory", "$GAME", "", NULL, "fail once"},
        {"memory", "$GAME", "", NULL, "fail on"},
        {"memory", "$GAME", "--spoken", "", "fail on"},
        {"memory", "$GAME", "--play --pace fast", "q", "kill after"},
        {"neuchre", "$NEUCHRE", "", NULL, "kill after"},
        {"neuchre", "$NEUCHRE", "--spoken", "", "kill before"},
        {"neuchre", "$NEUCHRE", "--play --pace fast", "q", "fail once"}};
    needFaults();
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        if (i == 0 || strcmp(ways[i].name, ways[i - 1].name) != 0) {
            saveAllButTheResult(ways[i].program);
        }
        char command[ERROR_SIZE / 2];
        snprintf(command, sizeof command, "%s --resume $DIR/save %s",
                 ways[i].program, ways[i].options);
        // The writes are of the save, the history, and the save again.
        for (int write = 1; write <= 3; write++) {
            succeeded(run("cd $DIR; rm -rf memory neuchre; cp unmarked save"));
            assert_true(runWithFault(command, ways[i].keys,
                                     (Fault){ways[i].fault, write}));
            succeeded(run("%s --resume $DIR/save", ways[i].program));
            assert_equal(gamesRecorded(ways[i].name), 1);
        }
    }
    succeeded(run("cp $DIR/unmarked $DIR/save; rm $DIR/neuchre/history"));
    assert_false(runWithFault("$NEUCHRE --resume $DIR/save", NULL,
                              (Fault){"fail on", 4}));
}

#define TINY "$GAME --solo --ranks 1 --seed 1"
#define PICKS "0a 1a 2a 3a"

// Whatever was kept of the game is played out. The two ways to play take turns.
TEST(aNewGameCountsOnceWithAFaultAtEveryWrite)
{
    static const char *const ways[][2] = {
        {TINY " --spoken", "0a\n1a\n2a\n3a\n"}, {TINY " --play", "0a1a2a3aq"}};
    needFaults();
    for (size_t i = 0; i < COUNT_OF(WRITE_FAULTS); i++) {
        const char *const *way = ways[i % COUNT_OF(ways)];
        Fault fault = {WRITE_FAULTS[i], 0};
        for (bool fired = true; fired;) {
            char folder[ERROR_SIZE];
            snprintf(folder, sizeof folder, "%s/%zu-%d", getenv("DIR"), i,
                     ++fault.at);
            setenv("XDG_STATE_HOME", folder, 1);
            fired = runWithFault(way[0], way[1], fault);
            bool kept =
                !fired || run("picks='" PICKS "'; while read -r key value; do "
                              "[ $key != move ] || picks=${picks#* }; "
                              "done < $XDG_STATE_HOME/memory/save; "
                              "echo $picks | $GAME --resume")
                                  .status == 0;
            assert_true(kept || fault.at == 1);
            assert_equal(gamesRecorded("memory"), kept);
        }
        assert_in_range(fault.at, 4, 10);
    }
}

TEST(theNextGameRecordsWhatAKillLeftInTheSave)
{
    static const char *const next[] = {"$GAME --stats",
                                       "$GAME --save $DIR/memory/save"};
    needFaults();
    saveAllButTheResult("$GAME");
    for (size_t i = 0; i < COUNT_OF(next); i++) {
        succeeded(run("rm -rf $DIR/memory; mkdir $DIR/memory; "
                      "cp $DIR/unmarked $DIR/memory/save"));
        assert_true(
            runWithFault("$GAME --resume", NULL, (Fault){"kill before", 2}));
        succeeded(run("echo q | %s", next[i]));
        assert_equal(gamesRecorded("memory"), 1);
    }
}

// Runs the command on a fresh copy of $DIR/before, once for each file that it
// opens, which then cannot be read. The command must say so, and the check must
// pass afterwards. Returns how many files it opens.
static int failEachRead(const char *input, const char *command,
                        const char *check)
{
    for (int at = 1;; at++) {
        Run result =
            run("rm -rf $DIR/memory; cp -R $DIR/before $DIR/memory; "
                "%s | " WITH_FAULT "%s",
                input, at % 2 ? "open fails" : "read fails", at, command);
        if (!take("fired")) {
            succeeded(result);
            return at - 1;
        }
        assert_has(result.err, "cannot read ");
        succeeded(run("%s", check));
    }
}

#define DAILY_BEGUN                                                            \
    "printf '0a 1a\\nq' | $GAME --daily; mv $DIR/memory $DIR/before"
#define DAILY_IS_WHOLE                                                         \
    "set -- $DIR/memory/daily-*; [ $# = 1 ] && grep 'move 1 a' $1 && "         \
    "! grep replayed $1"

TEST(aFirstAttemptThatCannotBeReadIsNeitherReplacedNorAided)
{
    needFaults();
    succeeded(run(DAILY_BEGUN));
    // The save is read as the game starts, and again before its one write.
    assert_equal(failEachRead("echo q", "$GAME --daily", DAILY_IS_WHOLE), 2);
    // These two time zones are always on days that follow each other.
    succeeded(
        run("rm -r $DIR/before $DIR/memory; export TZ=AAA+12; " DAILY_BEGUN));
    assert_equal(
        failEachRead("echo q", "TZ=BBB-12 $GAME --daily", DAILY_IS_WHOLE), 2);
}

TEST(practiceReadsEachFileOnceAndLeavesTheFirstAttemptAlone)
{
    needFaults();
    succeeded(run("$GAME --daily --p1 recall > /dev/null; "
                  "sed -n 's/^move //p' $DIR/memory/daily-* | $GAME --daily; "
                  "mv $DIR/memory $DIR/before"));
    // The history and the first attempt, and the practice before its last
    // write.
    assert_equal(failEachRead("echo q", "$GAME --daily",
                              "cd $DIR/before; for file in *; do "
                              "cmp $file ../memory/$file || exit; done"),
                 3);
}

TEST(aGameThatCannotBeReadIsNotSavedOver)
{
    needFaults();
    succeeded(
        run("mkdir $DIR/before; for pick in 0a 1a 2a; do "
            "printf '%%s\\nq' $pick | $GAME --save $DIR/before/save; done"));
    assert_equal(failEachRead("echo q", "$GAME --save $DIR/memory/save",
                              "[ $(cat $DIR/memory/* | grep -c move) = 3 ]"),
                 5);
}

TEST(aFinishedGameCountsOnceWithAFaultAtEveryRead)
{
    needFaults();
    saveAllButTheResult("$GAME");
    succeeded(
        run("mkdir $DIR/before; cp $DIR/unmarked $DIR/before/save; cp "
            "tests/data/formats/memory-history-2.txt $DIR/before/history"));
    const char *check = "$GAME --resume > /dev/null && "
                        "[ $(grep -c ^result $DIR/memory/history) = 7 ]";
    assert_equal(failEachRead(":", "$GAME --resume", check), 4);
    // The same, for a result that waits in its save.
    take("memory/history");
    assert_true(runWithFault("$GAME --resume $DIR/before/save", NULL,
                             (Fault){"kill before", 2}));
    assert_equal(failEachRead(":", "$GAME --stats", check), 4);
}

TEST(aSaveOrAFolderThatCannotBeReadIsNamed)
{
    assert_refused(run("mkdir -p $DIR/memory/save; $GAME --stats"), 1,
                   "/save: ");
    succeeded(run("rm -r $DIR/memory; ln -s memory $DIR/memory"));
    assert_refused(run("$GAME --stats"), 1, "cannot read ");
    assert_has(run("$GAME --review").err, "/memory/: ");
}

TEST(aReadOnlySaveCountsOnceHoweverOftenItIsFinished)
{
    Pty *pty =
        playStart(USUAL_SIZE, TINY " --spoken --save $DIR/save", "card?");
    playEnd(pty, "0a\nq\n", 0);
    for (int i = 0; i < 2; i++) {
        assert_refused(
            feed("1a 2a 3a", "chmod 444 $DIR/save; $GAME --resume $DIR/save"),
            0, "read-only");
        assert_equal(gamesCounted(), 1);
    }
}

TEST(resultsWaitInTheirSavesWhileTheHistoryIsDamaged)
{
    succeeded(run("mkdir $DIR/memory; echo junk > $DIR/memory/history"));
    for (int game = 1; game <= 3; game++) {
        playEnd(playStart(USUAL_SIZE, TINY " --spoken", "card?"), PICKS "\n",
                0);
    }
    assert_has(run("$GAME --stats").out, "You: 3 games");
    succeeded(run("cd $DIR/memory; grep junk history && rm history && "
                  "sed 's/^finished-on .*/finished-on 20260102/' save.previous "
                  "> edited && mv edited save.previous"));
    playEnd(playStart(USUAL_SIZE, TINY " --spoken", "card?"), PICKS "\n", 0);
    assert_equal(gamesRecorded("memory"), 4);
    succeeded(run("cd $DIR/memory; grep ' 20260102 ' history && "
                  "! grep unrecorded save*"));
}

TEST(aResultWaitsInTheStateFolderIfItsSaveIsElsewhereOrDamaged)
{
    succeeded(run("mkdir $DIR/memory; cd $DIR/memory; "
                  "echo junk | tee history > save"));
    playEnd(playStart(USUAL_SIZE, TINY " --spoken", "card?"), PICKS "\n", 0);
    Pty *pty = playStart(USUAL_SIZE, TINY " --play --save $DIR/s", "q quit");
    press(pty, "0a1a2a3a", "Board cleared!");
    press(pty, "r", "pick a card");
    playEnd(pty, "0aqy", 0);
    assert_true(take("memory/history"));
    assert_equal(gamesCounted(), 2);
    succeeded(run("$GAME --resume $DIR/s.previous"));
    assert_equal(gamesCounted(), 2);
}

TEST(resultsThatAnOlderReleaseLeftWaitingAreCounted)
{
    succeeded(run("mkdir $DIR/memory; cp tests/data/formats/"
                  "memory-history-waiting-2.txt $DIR/memory/history.waiting"));
    assert_equal(gamesCounted(), 2);
    playEnd(playStart(USUAL_SIZE, TINY " --spoken", "card?"), PICKS "\n", 0);
    assert_false(take("memory/history.waiting"));
    assert_equal(gamesCounted(), 3);
}

TEST(aGameThatAnOlderReleaseCountedIsNotCountedAgain)
{
    saveAllButTheResult("$GAME");
    succeeded(run("mkdir $DIR/memory; sed 's/finished no/finished yes/' "
                  "$DIR/unmarked > $DIR/memory/save; $GAME --resume"));
    assert_equal(gamesCounted(), 0);
}

TEST(aSpokenGameThatIsQuitIsKept)
{
    static const char *const games[][3] = {
        {"$GAME --spoken", "First card?", "0a\nq\n"},
        {"$NEUCHRE --spoken --rules euchre --seed 1", "?", "pass\nq\n"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Pty *pty = playStart(USUAL_SIZE, games[i][0], games[i][1]);
        press(pty, games[i][2], "The game is saved.");
        playEnd(pty, "", 0);
        succeeded(run("echo q | %s --resume", games[i][0]));
    }
}

TEST(settingAGameAsideLeavesTheOlderOnesAlone)
{
    succeeded(run(
        "for pick in 0a 1a 2a; do printf '%%s\\nq' $pick | $GAME --save "
        "$DIR/s; "
        "done; ln $DIR/s.previous.2 $DIR/link; "
        "for pick in 3a 3b; do printf '%%s\\nq' $pick | $GAME --save $DIR/s; "
        "done; test $DIR/link -ef $DIR/s.previous.2"));
    assert_string_equal(
        succeeded(run("sed -n 's/^move //p' $DIR/s* | tr '\\n' '|'")),
        "3 b|3 a|0 a|1 a|2 a|");
}

#define SPOKEN "$GAME --spoken --solo --ranks 2 --seed 0"

// The first move of each file of the usual save, in the order of their names.
static const char *firstMoves(void)
{
    return succeeded(run("for f in $DIR/memory/save*; do "
                         "sed -n '/^move /{s///p;q;}' $f; done"));
}

TEST(twoWindowsKeepBothOfTheirGames)
{
    Pty *first = playStart(USUAL_SIZE, SPOKEN, "First card?");
    press(first, "0a\n", "Second card?");
    Pty *second = playStart(USUAL_SIZE, SPOKEN, "First card?");
    press(second, "1a\n", "Second card?");
    press(first, "3b\n", "two of clubs");
    press(second, "3b\n", "two of clubs");
    playEnd(second, "q\n", 0);
    playEnd(first, "q\n", 0);
    assert_string_equal(firstMoves(), "0 a\n1 a\n");
}

TEST(closingAnIdleWindowTakesNoMovesBack)
{
    Pty *idle = playStart(USUAL_SIZE, SPOKEN, "First card?");
    press(idle, "0a\n", "Second card?");
    succeeded(feed("0b 1a 1b\nq\n", "$GAME --resume"));
    playEnd(idle, "q\n", 0);
    succeeded(feed("2a 3a 2b 3b\n", "$GAME --resume"));
    assert_has(succeeded(run("$GAME --stats")), "You: 1 game, 0 aided");
}

// Such a save has no id, and gets one when the game is finished by voice.
TEST(aSaveOfATextGameCountsOnceAndItsTwinCountsToo)
{
    static const char *const begun[][2] = {{"", PICKS "\n"},
                                           {"0a", "1a 2a 3a\n"}};
    int games = 0;
    for (size_t i = 0; i < 2 * COUNT_OF(begun); i++) {
        succeeded(run("rm -f $DIR/s; printf '%s\\nq' | " TINY " --save $DIR/s; "
                      "touch -t 20200101000%zu $DIR/s; chmod 444 $DIR/s",
                      begun[i / 2][0], i));
        for (int again = 0; again < 2; again++) {
            playEnd(playStart(USUAL_SIZE, "$GAME --spoken --resume $DIR/s",
                              "card?"),
                    begun[i / 2][1], 0);
        }
        assert_equal(gamesCounted(), ++games);
    }
}

TEST(anEarlierCopyOfAGameIsNoOtherWindow)
{
    playEnd(playStart(USUAL_SIZE, TINY " --spoken --save $DIR/a", "card?"),
            "0a\nq\n", 0);
    succeeded(feed("1a\nq\n", "cp $DIR/a $DIR/b; $GAME --resume $DIR/a"));
    succeeded(feed("2a 3a\n", "$GAME --resume $DIR/a --save $DIR/b"));
    assert_has(succeeded(run("$GAME --stats")), "You: 1 game, 0 aided");
}

TEST(movesThatAreAllThatIsLeftOfAResultAreSetAside)
{
    succeeded(run("touch $DIR/memory")); // so that there can be no such folder
    Pty *pty = playStart(USUAL_SIZE, TINY " --play --save $DIR/s", "q quit");
    press(pty, "0a1a2aq", "It is saved");
    succeeded(run("chmod 444 $DIR/s"));
    press(pty, "n3a", "Board cleared!");
    succeeded(run("chmod 644 $DIR/s; rm $DIR/memory"));
    playEnd(pty, "nq", 0);
    succeeded(feed("3a\n", "$GAME --resume $DIR/s.previous"));
    assert_equal(gamesCounted(), 1);
}

TEST(aTextGameThatIsOnlySavedDoesNotCount)
{
    succeeded(feed(PICKS "\n", TINY " --save $DIR/s; $GAME --resume $DIR/s"));
    assert_equal(gamesCounted(), 0);
}

TEST(aStrayFileDoesNotStopAGameFromBeingSetAside)
{
    succeeded(run("echo junk > $DIR/s.previous.2; for pick in 0a 1a 2a; do "
                  "printf '%%s\\nq' $pick | $GAME --save $DIR/s; done; "
                  "grep junk $DIR/s.previous.2 && "
                  "grep 'move 0 a' $DIR/s.previous.3"));
}
