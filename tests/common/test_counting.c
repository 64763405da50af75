// A finished game is counted exactly once, whatever goes wrong.
#include "common/storage/storage.h"
#include "tests/support/play.h"

// Put before a game's command, with a fault of tests/preload/fault.c, and the
// number of the read or write that is to meet it.
#define WITH_FAULT                                                             \
    "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=$BUILD/fault.so "        \
    "FAULT='%s' FAULT_AT=%d "

// Removes a file from $DIR, and returns whether it was there.
static bool take(const char *name)
{
    return remove(FORMATTED("%s/%s", getenv("DIR"), name)) == 0;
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
static bool runWithFault(const char *command, const char *keys,
                         const char *fault, int at)
{
    const char *line =
        FORMATTED("export " WITH_FAULT "; exec %s", fault, at, command);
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
    const char *stats = output("$GAME --stats");
    return strstr(stats, "You: ") ? (int)numberAfter(stats, "You: ") : 0;
}

// Leaves in $DIR/unmarked a save with every move, as the table of a release
// without ids might have left it just before the game was marked as finished.
static void saveAllButTheResult(const char *program)
{
    output("rm -f $DIR/last; %s --seed 1 --p1 %s --save $DIR/last; "
           "sed 's/^p1 .*/p1 human/; s/^seconds 0/seconds 9/; "
           "s/finished yes/finished no/' $DIR/last > $DIR/unmarked",
           program,
           strcmp(program, "$GAME") == 0 ? "recall --p2 recall --ranks 2"
                                         : "steady --p2 steady --rounds 1");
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
        const char *command = FORMATTED("%s --resume $DIR/save %s",
                                        ways[i].program, ways[i].options);
        // The writes are of the save, the history, and the save again.
        for (int write = 1; write <= 3; write++) {
            output("cd $DIR; rm -rf memory neuchre; cp unmarked save");
            assert_true(
                runWithFault(command, ways[i].keys, ways[i].fault, write));
            output("%s --resume $DIR/save", ways[i].program);
            assert_equal(gamesRecorded(ways[i].name), 1);
        }
    }
    output("cp $DIR/unmarked $DIR/save; rm $DIR/neuchre/history");
    assert_false(
        runWithFault("$NEUCHRE --resume $DIR/save", NULL, "fail on", 4));
}

#define TINY "$GAME --solo --ranks 1 --seed 1"
#define PICKS "0a 1a 2a 3a"

static void finishTinyGame(void)
{
    playOnce(TINY " --spoken", "card?", PICKS "\n");
}

// Whatever was kept of the game is played out.
TEST(aNewGameCountsOnceWithAFaultAtEveryWrite)
{
    static const char *const ways[][3] = {
        {TINY " --spoken", "0a\n1a\n2a\n3a\n", "kill before"},
        {TINY " --play", "0a1a2a3aq", "kill after"},
        {TINY " --spoken", "0a\n1a\n2a\n3a\n", "fail once"},
        {TINY " --play", "0a1a2a3aq", "fail on"}};
    needFaults();
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        int at = 0;
        for (bool fired = true; fired;) {
            setenv("XDG_STATE_HOME",
                   FORMATTED("%s/%zu-%d", getenv("DIR"), i, ++at), 1);
            fired = runWithFault(ways[i][0], ways[i][1], ways[i][2], at);
            bool kept =
                !fired || run("picks='" PICKS "'; while read -r key value; do "
                              "[ $key != move ] || picks=${picks#* }; "
                              "done < $XDG_STATE_HOME/memory/save; "
                              "echo $picks | $GAME --resume")
                                  .status == 0;
            assert_true(kept || at == 1);
            assert_equal(gamesRecorded("memory"), kept);
        }
        assert_in_range(at, 4, 10);
    }
}

TEST(theNextGameRecordsWhatAKillLeftInTheSave)
{
    static const char *const next[] = {"$GAME --stats",
                                       "$GAME --save $DIR/memory/save"};
    needFaults();
    saveAllButTheResult("$GAME");
    for (size_t i = 0; i < COUNT_OF(next); i++) {
        output("rm -rf $DIR/memory; mkdir $DIR/memory; "
               "cp $DIR/unmarked $DIR/memory/save");
        assert_true(runWithFault("$GAME --resume", NULL, "kill before", 2));
        output("echo q | %s", next[i]);
        assert_equal(gamesRecorded("memory"), 1);
    }
}

// Runs the command on a fresh copy of $DIR/before, once for each file that it
// opens, which then cannot be read. The command must say so, and the check must
// pass afterwards. Returns how many files it opens.
static int failEachRead(const char *command, const char *check)
{
    for (int at = 1;; at++) {
        Run result = run("rm -rf $DIR/memory; cp -R $DIR/before $DIR/memory; "
                         "echo q | " WITH_FAULT "%s",
                         at % 2 ? "open fails" : "read fails", at, command);
        if (!take("fired")) {
            succeeded(result);
            return at - 1;
        }
        assert_has(result.err, "cannot read ");
        output("%s", check);
    }
}

#define BEGIN_DAILY "printf '0a 1a\\nq' | $GAME --daily"
#define DAILY_IS_WHOLE                                                         \
    "set -- $DIR/memory/daily-*; [ $# = 1 ] && grep 'move 1 a' $1 && "         \
    "! grep replayed $1"

TEST(aGameThatCannotBeReadIsNeitherReplacedNorAided)
{
    static const struct {
        const char *setUp, *command, *check;
        int reads;
    } cases[] = {
        // The save is read as the game starts, and again before its one write.
        {BEGIN_DAILY, "$GAME --daily", DAILY_IS_WHOLE, 2},
        // These two time zones are always on days that follow each other.
        {"export TZ=AAA+12; " BEGIN_DAILY, "TZ=BBB-12 $GAME --daily",
         DAILY_IS_WHOLE, 2},
        // Practice reads the history, the first attempt, and its own save.
        {"$GAME --daily --p1 recall; "
         "sed -n 's/^move //p' $DIR/memory/daily-* | $GAME --daily",
         "$GAME --daily",
         "cd $DIR/before; for f in *; do cmp $f ../memory/$f || exit; done", 3},
        {"mkdir $DIR/memory; for pick in 0a 1a 2a; do "
         "printf \"$pick\\nq\" | $GAME --save $DIR/memory/save; done",
         "$GAME --save $DIR/memory/save",
         "[ $(cat $DIR/memory/* | grep -c move) = 3 ]", 5}};
    needFaults();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        output("rm -rf $DIR/*; %s; mv $DIR/memory $DIR/before", cases[i].setUp);
        assert_equal(failEachRead(cases[i].command, cases[i].check),
                     cases[i].reads);
    }
}

TEST(aFinishedGameCountsOnceWithAFaultAtEveryRead)
{
    needFaults();
    saveAllButTheResult("$GAME");
    output("mkdir $DIR/before; cp $DIR/unmarked $DIR/before/save; cp "
           "tests/data/formats/memory-history-2.txt $DIR/before/history");
    const char *check = "$GAME --resume > /dev/null && "
                        "[ $(grep -c ^result $DIR/memory/history) = 7 ]";
    assert_equal(failEachRead("$GAME --resume", check), 4);
    // The same, for a result that waits in its save.
    take("memory/history");
    assert_true(runWithFault("$GAME --resume $DIR/before/save", NULL,
                             "kill before", 2));
    assert_equal(failEachRead("$GAME --stats", check), 4);
}

TEST(aSaveOrAFolderThatCannotBeReadIsNamed)
{
    assert_refused(run("mkdir -p $DIR/memory/save; $GAME --stats"), 1,
                   "/save: ");
    output("rm -r $DIR/memory; ln -s memory $DIR/memory");
    assert_refused(run("$GAME --stats"), 1, "cannot read ");
    assert_has(run("$GAME --review").err, "/memory/: ");
}

TEST(aReadOnlySaveCountsOnceHoweverOftenItIsFinished)
{
    playOnce(TINY " --spoken --save $DIR/save", "card?", "0a\nq\n");
    for (int i = 0; i < 2; i++) {
        assert_refused(
            feed("1a 2a 3a", "chmod 444 $DIR/save; $GAME --resume $DIR/save"),
            0, "read-only");
        assert_equal(gamesCounted(), 1);
    }
}

TEST(resultsWaitInTheirSavesWhileTheHistoryIsDamaged)
{
    output("mkdir $DIR/memory; echo junk > $DIR/memory/history");
    for (int game = 1; game <= 3; game++) {
        finishTinyGame();
    }
    assert_has(run("$GAME --stats").out, "You: 3 games");
    output("cd $DIR/memory; grep junk history && rm history && "
           "sed 's/^finished-on .*/finished-on 20260102/' save.previous "
           "> edited && mv edited save.previous");
    finishTinyGame();
    assert_equal(gamesRecorded("memory"), 4);
    output("cd $DIR/memory; grep ' 20260102 ' history && "
           "! grep unrecorded save*");
}

TEST(aResultWaitsInTheStateFolderIfItsSaveIsElsewhereOrDamaged)
{
    output("mkdir $DIR/memory; cd $DIR/memory; "
           "echo junk | tee history > save");
    finishTinyGame();
    Pty *pty =
        playKeys(TINY " --play --save $DIR/s", "0a1a2a3a", "Board cleared!");
    press(pty, "r", "pick a card");
    playEnd(pty, "0aqy", 0);
    assert_true(take("memory/history"));
    assert_equal(gamesCounted(), 2);
    output("$GAME --resume $DIR/s.previous");
    assert_equal(gamesCounted(), 2);
}

TEST(anOlderReleasesResultsCountOnceWhetherTheyWaitedOrNot)
{
    saveAllButTheResult("$GAME");
    output("mkdir $DIR/memory; sed 's/finished no/finished yes/' "
           "$DIR/unmarked > $DIR/memory/save; $GAME --resume --save $DIR/copy; "
           "! grep ^id $DIR/copy");
    assert_equal(gamesCounted(), 0); // that release has counted it already
    putSample("memory-history-waiting-2", "history.waiting");
    assert_equal(gamesCounted(), 2);
    finishTinyGame();
    assert_false(take("memory/history.waiting"));
    assert_equal(gamesCounted(), 3);
}

TEST(aSpokenGameThatIsQuitIsKept)
{
    static const char *const games[][3] = {
        {"$GAME --spoken", "First card?", "0a\nq\n"},
        {"$NEUCHRE --spoken --rules euchre --seed 1", "?", "pass\nq\n"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Pty *pty = playOpen(games[i][0], games[i][1]);
        playEnd(press(pty, games[i][2], "The game is saved."), "", 0);
        output("echo q | %s --resume", games[i][0]);
    }
}

TEST(closingAnIdleWindowTakesNoMovesBack)
{
    Pty *idle = playOpen("$GAME --spoken --solo --ranks 2 --seed 0", "card?");
    press(idle, "0a\n", "Second card?");
    outputFor("0b 1a 1b\nq\n", "$GAME --resume");
    playEnd(idle, "q\n", 0);
    outputFor("2a 3a 2b 3b\n", "$GAME --resume");
    assert_has(output("$GAME --stats"), "You: 1 game, 0 aided");
}

// Such a save has no id, and gets one when the game is finished by voice.
TEST(aSaveOfATextGameCountsOnceAndItsTwinCountsToo)
{
    static const char *const begun[][2] = {{"", PICKS "\n"},
                                           {"0a", "1a 2a 3a\n"}};
    int games = 0;
    for (size_t i = 0; i < 2 * COUNT_OF(begun); i++) {
        output("rm -f $DIR/s; printf '%s\\nq' | " TINY " --save $DIR/s; "
               "touch -t 20200101000%zu $DIR/s; chmod 444 $DIR/s",
               begun[i / 2][0], i);
        for (int again = 0; again < 2; again++) {
            playOnce("$GAME --spoken --resume $DIR/s", "card?",
                     begun[i / 2][1]);
        }
        assert_equal(gamesCounted(), ++games);
    }
}

TEST(anEarlierCopyOfAGameIsNoOtherWindow)
{
    playOnce(TINY " --spoken --save $DIR/a", "card?", "0a\nq\n");
    outputFor("1a\nq\n", "cp $DIR/a $DIR/b; $GAME --resume $DIR/a");
    outputFor("2a 3a\n", "$GAME --resume $DIR/a --save $DIR/b");
    assert_has(output("$GAME --stats"), "You: 1 game, 0 aided");
}

TEST(movesThatAreAllThatIsLeftOfAResultAreSetAside)
{
    output("touch $DIR/memory"); // so that there can be no such folder
    Pty *pty = playKeys(TINY " --play --save $DIR/s", "0a1a2aq", "It is saved");
    output("chmod 444 $DIR/s");
    press(pty, "n3a", "Board cleared!");
    output("chmod 644 $DIR/s; rm $DIR/memory");
    playEnd(pty, "nq", 0);
    outputFor("3a\n", "$GAME --resume $DIR/s.previous");
    assert_equal(gamesCounted(), 1);
}
