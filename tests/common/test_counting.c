// A finished game is counted exactly once, whatever goes wrong.
#include "tests/support/play.h"

// The fault that tests/preload/fault.c causes.
typedef struct {
    const char *kind;
    int write;
} Fault;

static const char *const FAULTS[] = {"kill before", "kill after", "fail once",
                                     "fail on"};

static void buildFault(void)
{
    if (run("cc -shared -fPIC -o $DIR/fault.so tests/preload/fault.c && "
            "LD_PRELOAD=$DIR/fault.so FAULT='fail on' FAULT_AT=1 "
            "ASAN_OPTIONS=verify_asan_link_order=0 "
            "$GAME --save $DIR/probe < /dev/null; rm $DIR/fired")
            .status != 0) {
        skip(); // this system preloads no libraries
    }
}

// Runs the command to its end, with the keys typed at a terminal, or with no
// terminal if they are NULL. Returns whether it got as far as the fault.
static bool runWithFault(const char *command, const char *keys, Fault fault)
{
    char line[ERROR_SIZE];
    snprintf(line, sizeof line,
             "exec env ASAN_OPTIONS=verify_asan_link_order=0 "
             "LD_PRELOAD=$DIR/fault.so FAULT='%s' FAULT_AT=%d %s",
             fault.kind, fault.write, command);
    if (keys == NULL) {
        run("(%s < /dev/null); true", line);
    } else {
        Pty *pty = ptyStart(USUAL_SIZE, line);
        ptySend(pty, keys);
        assert_int_not_equal(ptyWaitStatus(pty), -1);
        ptyEnd(pty);
    }
    return run("rm $DIR/fired").status == 0;
}

static int gamesCounted(const char *program)
{
    const char *stats = succeeded(run("%s --stats", program));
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

TEST(aResumedGameCountsOnceWithAFaultAtEveryWrite)
{
    static const char *const programs[] = {"$GAME", "$NEUCHRE"};
    static const char *const ways[][2] = {
        {"", NULL}, {"--spoken", ""}, {"--play --pace fast", "q"}};
    buildFault();
    for (size_t i = 0; i < COUNT_OF(programs) * COUNT_OF(ways); i++) {
        const char *program = programs[i / COUNT_OF(ways)];
        const char *const *way = ways[i % COUNT_OF(ways)];
        char command[ERROR_SIZE / 2];
        snprintf(command, sizeof command, "%s --resume $DIR/save %s", program,
                 way[0]);
        saveAllButTheResult(program);
        for (size_t kind = 0; kind < COUNT_OF(FAULTS); kind++) {
            Fault fault = {FAULTS[kind], 0};
            for (bool fired = true; fired;) {
                succeeded(run("rm -rf $DIR/memory $DIR/neuchre $DIR/save*; "
                              "cp $DIR/unmarked $DIR/save"));
                fault.write++;
                fired = runWithFault(command, way[1], fault);
                succeeded(run("%s --resume $DIR/save", program));
                assert_equal(gamesCounted(program), 1);
            }
            assert_equal(fault.write, 4); // the save, the history, the save
        }
    }
}

#define TINY "$GAME --solo --ranks 1 --seed 1"
#define PICKS "0a 1a 2a 3a"

// Whatever was kept of the game is played out, and then another is played.
TEST(aNewGameCountsOnceWithAFaultAtEveryWrite)
{
    static const char *const ways[][2] = {
        {TINY " --spoken", "0a\n1a\n2a\n3a\n"}, {TINY " --play", "0a1a2a3aq"}};
    buildFault();
    for (size_t i = 0; i < COUNT_OF(ways) * COUNT_OF(FAULTS); i++) {
        const char *const *way = ways[i / COUNT_OF(FAULTS)];
        Fault fault = {FAULTS[i % COUNT_OF(FAULTS)], 0};
        for (bool fired = true; fired;) {
            succeeded(run("rm -rf $DIR/memory"));
            fault.write++;
            fired = runWithFault(way[0], way[1], fault);
            bool kept = run("test -s $DIR/memory/save").status == 0;
            assert_true(kept || fault.write == 1);
            run("n=$(grep -c '^move' $DIR/memory/save); printf '%%s\\n' " PICKS
                " | tail -n +$((n + 1)) | $GAME --resume");
            assert_equal(gamesCounted("$GAME"), kept);
        }
        assert_in_range(fault.write, 4, 10);
    }
}

TEST(theNextGameRecordsWhatAKillLeftInTheSave)
{
    static const char *const next[] = {"$GAME --stats",
                                       "$GAME --save $DIR/memory/save"};
    buildFault();
    saveAllButTheResult("$GAME");
    for (size_t i = 0; i < COUNT_OF(next); i++) {
        succeeded(run("rm -rf $DIR/memory; mkdir $DIR/memory; "
                      "cp $DIR/unmarked $DIR/memory/save"));
        assert_true(
            runWithFault("$GAME --resume", NULL, (Fault){"kill before", 2}));
        succeeded(run("echo q | %s; rm $DIR/memory/save", next[i]));
        assert_equal(gamesCounted("$GAME"), 1);
    }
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
        assert_equal(gamesCounted("$GAME"), 1);
    }
}

TEST(resultsWaitWhileTheHistoryIsDamaged)
{
    succeeded(run("mkdir $DIR/memory; echo junk > $DIR/memory/history"));
    for (int game = 1; game <= 3; game++) {
        playEnd(playStart(USUAL_SIZE, TINY " --spoken", "card?"), PICKS "\n",
                0);
        if (game == 2) {
            succeeded(
                run("grep junk $DIR/memory/history; rm $DIR/memory/history"));
            assert_equal(gamesCounted("$GAME"), 2);
        }
    }
    assert_equal(gamesCounted("$GAME"), 3);
    succeeded(run("test ! -e $DIR/memory/history.waiting"));
}

TEST(aGameThatAnOlderReleaseCountedIsNotCountedAgain)
{
    saveAllButTheResult("$GAME");
    succeeded(run("mkdir $DIR/memory; sed 's/finished no/finished yes/' "
                  "$DIR/unmarked > $DIR/memory/save; $GAME --resume"));
    assert_equal(gamesCounted("$GAME"), 0);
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
        assert_equal(gamesCounted("$GAME"), ++games);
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
    succeeded(run("mkdir $DIR/memory; cd $DIR/memory; "
                  "echo junk | tee history > history.waiting"));
    Pty *pty = playStart(USUAL_SIZE, TINY " --play", "q quit");
    press(pty, "0a1a2aq", "It is saved");
    succeeded(run("chmod 444 $DIR/memory/save"));
    press(pty, "n3a", "Board cleared!");
    succeeded(run("chmod 644 $DIR/memory/save; rm $DIR/memory/history*"));
    playEnd(pty, "nq", 0);
    succeeded(feed("3a\n", "$GAME --resume $DIR/memory/save.previous"));
    assert_equal(gamesCounted("$GAME"), 1);
}

TEST(aTextGameThatIsOnlySavedDoesNotCount)
{
    succeeded(feed(PICKS "\n", TINY " --save $DIR/s; $GAME --resume $DIR/s"));
    assert_equal(gamesCounted("$GAME"), 0);
}

TEST(aStrayFileDoesNotStopAGameFromBeingSetAside)
{
    succeeded(run("echo junk > $DIR/s.previous.2; for pick in 0a 1a 2a; do "
                  "printf '%%s\\nq' $pick | $GAME --save $DIR/s; done; "
                  "grep junk $DIR/s.previous.2 && "
                  "grep 'move 0 a' $DIR/s.previous.3"));
}
