// Runs a check, and each of its parts, in a process of its own.
#include "attempt.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "crash.h"
#include "output.h"

// No limit is on the clock, so a busy or suspended machine changes no mark.
// The count of loops ends nearly every endless run long before this timer does.
enum { CPU_SECONDS = 5, STACK_BYTES = 8 << 20, OUR_ERROR = 2 };

// cmocka catches these during a test. An attempt leaves them to the sanitizer.
static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
static struct sigaction firstActions[COUNT(FATAL_SIGNALS)];

Running *suiteNow;

void suiteGiveUp(void)
{
    perror("the suite cannot run");
    if (suiteNow != NULL) {
        suiteNow->broken = true;
    }
    _exit(OUR_ERROR);
}

void *suiteShare(size_t size)
{
    void *memory =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    REQUIRE(memory != MAP_FAILED);
    return memory;
}

void suiteSetUp(void)
{
    suiteNow = suiteShare(sizeof *suiteNow);
    suiteOpenOutput();
    for (int i = 0; i < COUNT(FATAL_SIGNALS); i++) {
        sigaction(FATAL_SIGNALS[i], NULL, &firstActions[i]);
    }
}

static void enterLimits(void)
{
    for (int i = 0; i < COUNT(FATAL_SIGNALS); i++) {
        sigaction(FATAL_SIGNALS[i], &firstActions[i], NULL);
    }
    signal(SIGPROF, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_STACK, &(struct rlimit){STACK_BYTES, STACK_BYTES});
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = CPU_SECONDS},
              NULL);
    REQUIRE(freopen("/dev/null", "r", stdin) != NULL);
    suiteCaptureOutput();
}

// Returns whether the part passed, or else ended with exit(0) as it should.
static bool runApart(void (*part)(void), bool shouldExit)
{
    suiteOutput(); // so that the part starts with none
    suiteNow->noReturn[0] = '\0';
    pid_t child = fork();
    if (child == 0) {
        enterLimits();
        part();
        EXPECT(!shouldExit, "Yours returned instead.");
        suitePass();
    }
    int status;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child &&
            !suiteNow->broken);
    bool passed = suiteNow->passed || (shouldExit && status == 0);
    suiteNow->passed = false;
    if (!passed && suiteNow->result.failure[0] == '\0') {
        suiteWriteReason(
            suiteNow->result.failure,
            suiteExplainEnd(status, suiteNow->loop.file, suiteNow->loop.line));
    }
    return passed;
}

static const char *tryPart(void (*part)(void), bool shouldExit)
{
    static char reason[REASON_SIZE];
    if (runApart(part, shouldExit)) {
        return NULL;
    }
    memcpy(reason, suiteNow->result.failure, REASON_SIZE);
    suiteNow->result.failure[0] = '\0';
    return reason;
}

const char *suiteTry(void (*part)(void))
{
    return tryPart(part, false);
}

void suiteAdviseOn(void (*part)(void))
{
    const Attempt before = suiteNow->result;
    suiteNow->result.slip[0] = '\0';
    const char *failure = suiteTry(part);
    const char *advice = failure != NULL ? failure : suiteNow->result.slip;
    if (advice[0] != '\0' && before.slip[0] == '\0') {
        suiteNote(NOTE_ADVICE, "%s", advice);
    }
    memcpy(suiteNow->result.slip, before.slip, REASON_SIZE);
}

void suiteExpectExit(void (*part)(void), bool required)
{
    const char *reason = tryPart(part, true);
    if (reason != NULL && !required) {
        suiteNote(NOTE_ADVICE, "%s", reason);
    } else if (reason != NULL && suiteNow->result.slip[0] == '\0') {
        memcpy(suiteNow->result.slip, reason, REASON_SIZE);
    }
}

Attempt suiteAttempt(Plan plan)
{
    *suiteNow = (Running){.plan = plan};
    fflush(NULL);
    runApart(suiteNow->plan.check->run, false);
    suiteNow->result.choicesAsked &= ~suiteNow->choicesSettled;
    return suiteNow->result;
}
