// The table's ways out, and its window: faults that other terminal games have.
#include <signal.h>
#include <sys/wait.h>

#include "tests/support/play.h"

#define TABLE "$GAME --play --seed 0"
#define READY "q quit"

static const char *const GAMES[] = {TABLE, "$NEUCHRE --play --seed 0"};

// The signal has been sent already, or else these keys send it.
static void assertKilledBy(Pty *pty, const char *keys, int number)
{
    ptySend(pty, keys);
    int status = ptyWaitStatus(pty);
    assert_true(WIFSIGNALED(status));
    assert_equal(WTERMSIG(status), number);
    assert_true(ptyIsRestored(pty));
    ptyEnd(pty);
}

TEST(everySignalRestoresTheTerminal)
{
    static const int signals[] = {SIGINT,  SIGTERM, SIGHUP,
                                  SIGALRM, SIGUSR1, SIGUSR2};
    for (size_t g = 0; g < COUNT_OF(GAMES); g++) {
        for (size_t i = 0; i < COUNT_OF(signals); i++) {
            Pty *pty = playOpen(GAMES[g], READY);
            assert_false(ptyIsRestored(pty));
            kill(pty->job, signals[i]);
            assertKilledBy(pty, "", signals[i]);
        }
    }
}

TEST(controlKeysWorkOnEveryScreen)
{
    assertKilledBy(playOpen("$GAME --play", "Classic pairs"), "\003", SIGINT);
    Pty *pty = see(ptyStart(USUAL_SIZE, "ulimit -c 0; exec " TABLE), READY);
    assertKilledBy(press(pty, "?", "How to play"), "\034", SIGQUIT);
}

static void assertStopsAndGoesOn(Pty *pty)
{
    int status = ptyWaitStatus(pty);
    assert_true(WIFSTOPPED(status));
    assert_true(ptyIsRestored(pty));
    kill(-pty->job, SIGCONT);
    see(pty, READY);
}

TEST(suspendingGivesTheTerminalBackUntilTheGameGoesOn)
{
    Pty *pty = playOpen(TABLE, READY);
    ptySend(pty, "\032");
    assertStopsAndGoesOn(pty);
    kill(pty->job, SIGTSTP);
    assertStopsAndGoesOn(pty);
    press(pty, "0a", "second card");
    playEnd(pty, "qy", 0);

    // Under another program, it must be given back before that one stops.
    pty = see(ptyStart(USUAL_SIZE, TABLE "; exit $?"), READY);
    ptySend(pty, "\032");
    assertStopsAndGoesOn(pty);
    playEnd(pty, "q", 0);
}

TEST(theProgramEndsWhenItsTerminalGoes)
{
    for (size_t g = 0; g < COUNT_OF(GAMES); g++) {
        Pty *pty = playOpen(GAMES[g], READY);
        ptyVanish(pty);
        int status = ptyWaitStatus(pty);
        assert_true(WIFEXITED(status));
        assert_equal(WEXITSTATUS(status), 1);
        ptyEnd(pty);
    }
}

TEST(aFailedMallocRestoresTheTerminalAndThenSaysSo)
{
    Pty *pty =
        playKeys("$BUILD/starved --play --ranks 1", "0a1a", "out of memory");
    assert_false(pty->vt.modes[1049]);
    playEnd(pty, "", 0);
}

TEST(aDumbTerminalIsRefused)
{
    playEnd(playOpen("TERM=dumb " TABLE, "needs a terminal"), "", 2);
}

TEST(anyWindowSizeIsSurvivedAndNothingIsDrawnOutsideIt)
{
    static const Size small[] = {{43, 12}, {44, 11}, {1, 1}, {200, 2}, {2, 60}};
    static const Size large[] = {
        {44, 12}, {160, 50}, {80, 24}, {45, 60}, {200, 13}};
    for (size_t g = 0; g < COUNT_OF(GAMES); g++) {
        Pty *pty = playOpen(GAMES[g], READY);
        for (size_t i = 0; i < COUNT_OF(small); i++) {
            ptyResize(pty, small[i]);
            see(pty, small[i].width > 2 ? "Too small" : "T");
            ptyResize(pty, large[i]);
            see(pty, READY);
        }
        ptyResize(pty, small[0]);
        see(pty, "44x12");
        playEnd(pty, "q", 0);
        for (int step = 0; step < 12; step++) {
            Size size = {44 + 11 * step, 12 + step * 17 % 40};
            pty = press(playStart(size, GAMES[g], READY), "?", "closes this");
            assert_equal(pty->vt.faults, 0);
            ptyEnd(pty);
        }
    }
}

TEST(longHelpScrolls)
{
    Pty *pty = playStart(SMALLEST_SIZE, TABLE, READY);
    press(pty, "?", "down for more");
    press(pty, DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN,
          "up for more", "q quits.");
    press(pty, UP, "down for more");
    press(pty, "\033", GONE("How to play"));
    playEnd(pty, "q", 0);
}

TEST(suitsSurviveThePlainLocale)
{
    static const char *const commands[] = {"LC_ALL=C " TABLE " --name1 Zoë",
                                           TABLE " --ascii"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = playKeys(commands[i], "0a", "|  D|");
        for (const char *at = pty->raw.data; *at != '\0'; at++) {
            assert_true((unsigned char)*at < 0x80);
        }
        playEnd(pty, "qq", 0);
    }
}

TEST(theCLibrarySaysWhetherALocaleIsUtf8)
{
    playOnce("LC_ALL=not_HERE.UTF-8 " TABLE " --name1 Zoë", "Zoë", "q");
    // glibc can be lent a locale under a name that says nothing.
    if (run("cp -R /usr/lib/locale/C.utf8 $DIR/en_IN").status != 0) {
        skip();
    }
    playOnce("LOCPATH=$DIR LC_ALL=en_IN " TABLE " --name1 Zoë", "Zoë", "q");
}

TEST(controlLRedrawsAGarbledScreen)
{
    Pty *pty = playOpen(TABLE, READY);
    vtFeed(&pty->vt, "\033[2J");
    press(pty, "\014", READY);
    playEnd(pty, "q", 0);
}

TEST(anUnfinishedSequenceIsGivenUp)
{
    Pty *pty = playKeys(TABLE, "\033[", "time 0:01");
    press(pty, "0a", "second card");
    playEnd(pty, "qy", 0);
}

TEST(redAndBlackDoNotDependOnTheTerminalsTheme)
{
    Pty *pty = playOpen(TABLE " --peek", READY);
    assert_equal(cellShowing(pty, "♥")->ink, 160);
    assert_equal(cellShowing(pty, "♠")->ink, 16);
    assert_equal(cellShowing(pty, "♠")->paper, 231);
    for (int i = 0; i < 80 * 24; i++) {
        const VtCell *cell = &pty->vt.cells[i / 80][i % 80];
        assert_true(cell->ink >= 16 && cell->paper >= 16);
    }
    playEnd(pty, "q", 0);

    pty = playOpen("NO_COLOR=1 " TABLE " --peek", READY, "♡");
    assert_lacks(pty->raw.data, "8;5;");
    playEnd(pty, "q", 0);
}

TEST(anUnusableStateFolderCostsAWarningNotTheGame)
{
    static const char *const commands[] = {
        "XDG_STATE_HOME=$DIR/file $GAME --play --solo --ranks 1",
        "XDG_STATE_HOME= HOME= $GAME --play --solo --ranks 1"};
    output(": > $DIR/file");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = playOpen(commands[i], "Not sav");
        press(pty, "0aq", "will be lost");
        press(pty, "n1a2a3ax", "Board cleared!");
        playEnd(pty, "q", 0);
    }
}

TEST(theStateFolderIsMadeUnderHome)
{
    playOnce("XDG_STATE_HOME=relative HOME=$DIR " TABLE, READY, "q");
    output("test -f $DIR/.local/state/memory/save");
}
