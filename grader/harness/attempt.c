// Runs a check, and each of its parts, in a process of its own.
#include "attempt.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

// The limit is on processor time, so a busy machine changes no mark. Nearly all
// endless loops are stopped long before it, by the count in suiteLoop.
enum { CPU_SECONDS = 5, STACK_BYTES = 8 << 20, OUR_ERROR = 2 };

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

static void enterLimits(void)
{
    signal(SIGPROF, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_STACK, &(struct rlimit){STACK_BYTES, STACK_BYTES});
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = CPU_SECONDS},
              NULL);
    REQUIRE(freopen("/dev/null", "r", stdin) != NULL);
    suiteCaptureOutput();
}

bool suiteRunPart(void (*part)(void), Cost cost)
{
    Attempt *result = &suiteNow->result;
    const bool isExtra = cost == COSTS_ADVICE || cost == COSTS_SLIP;
    if (isExtra && result->slip[0] != '\0') {
        return false; // that slip is the thing to fix first
    }
    suiteOutput(); // leaves out what was printed before this part
    suiteNow->noReturn[0] = '\0';
    pid_t child = fork();
    if (child == 0) {
        enterLimits();
        part();
        EXPECT(!suiteNow->isStarved, "Yours returned instead.");
        suitePass();
    }
    int status;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child &&
            !suiteNow->broken);
    bool passed = suiteNow->passed || (suiteNow->isStarved && status == 0);
    suiteNow->passed = suiteNow->isStarved = false;
    if (!passed && result->failure[0] == '\0') {
        suiteExplainEnd(status);
    }
    const char *found = passed ? result->slip : result->failure;
    if (cost == COSTS_ADVICE && found[0] != '\0') {
        suiteNote(NOTE_ADVICE, "%s", found);
        result->slip[0] = '\0';
    } else if (cost == COSTS_SLIP && !passed) {
        memcpy(result->slip, found, REASON_SIZE);
    }
    if (cost != COSTS_MARK) {
        result->failure[0] = '\0';
    }
    return passed;
}

Attempt suiteAttempt(Plan plan)
{
    suiteNow = suiteNow != NULL ? suiteNow : suiteShare(sizeof *suiteNow);
    *suiteNow = (Running){.result.plan = plan};
    suiteNewOutput();
    suiteRunPart(plan.check->run, COSTS_MARK);
    return suiteNow->result;
}
