// Runs a check, and each of its parts, in a process of its own.
#include "attempt.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

// The limit is on processor time, so a busy machine changes no mark. Nearly all
// endless loops are stopped long before it, by the count in suiteLoop.
enum { CPU_SECONDS = 5, STACK_BYTES = 8 << 20, OUR_ERROR = 2 };

Attempt *suiteNow;
bool suitePartPassed;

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

// Waits for the part's process, and charges the cost if it did not pass.
static void settlePart(pid_t child, Cost cost)
{
    Attempt *now = suiteNow;
    int status;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child && !now->broken);
    suitePartPassed = now->passed || (now->isStarved && status == 0);
    now->passed = now->isStarved = false;
    if (!suitePartPassed && now->failure[0] == '\0') {
        suiteExplainEnd(status);
    }
    const char *found = suitePartPassed ? now->slip : now->failure;
    if (cost == COSTS_ADVICE && found[0] != '\0') {
        suiteNote(NOTE_ADVICE, "%s", found);
        now->slip[0] = '\0';
    } else if (cost == COSTS_SLIP && !suitePartPassed) {
        memcpy(now->slip, found, REASON_SIZE);
    }
    if (cost != COSTS_MARK) {
        now->failure[0] = '\0';
    }
}

// Returns true in the new process, and false in this one once that has ended.
bool suiteStartPart(Cost cost)
{
    const bool isExtra = cost == COSTS_ADVICE || cost == COSTS_SLIP;
    if (isExtra && suiteNow->slip[0] != '\0') {
        return false; // that slip is the thing to fix first
    }
    suiteOutput(); // leaves out what was printed before this part
    suiteNow->noReturn[0] = '\0';
    pid_t child = fork();
    if (child == 0) {
        enterLimits();
        return true;
    }
    settlePart(child, cost);
    return false;
}

void suiteEndPart(void)
{
    EXPECT(!suiteNow->isStarved, "Yours returned instead.");
    fflush(stdout);
    suiteNow->passed = true;
    _exit(EXIT_SUCCESS);
}

Attempt suiteAttempt(Plan plan)
{
    *suiteNow = (Attempt){.plan = plan};
    suiteNewOutput();
    PART (COSTS_MARK) {
        plan.check->run();
    }
    suiteNow->grade = suiteNow->failure[0] ? FAIL
                      : suiteNow->slip[0]  ? SLIP
                                           : PASS;
    return *suiteNow;
}
