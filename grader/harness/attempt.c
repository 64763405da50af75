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

void suiteSetUp(void)
{
    suiteNow = suiteShare(sizeof *suiteNow);
    suiteOpenOutput();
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

// Runs the part in a new process, and returns whether it passed. With
// shouldExit, the only way to pass is to call exit(0).
static bool runApart(void (*part)(void), bool shouldExit)
{
    suiteOutput(); // throws away what was printed before this part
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
        suiteExplainEnd(status);
    }
    suiteKeepOutput();
    return passed;
}

bool suiteTry(void (*part)(void))
{
    bool passed = runApart(part, false);
    suiteNow->result.failure[0] = '\0';
    return passed;
}

void suiteRequire(void (*part)(void), void (*explain)(void))
{
    if (!runApart(part, false)) {
        if (explain != NULL) {
            explain();
        }
        _exit(EXIT_FAILURE);
    }
}

void suiteAdviseOn(void (*part)(void))
{
    Attempt *result = &suiteNow->result;
    if (result->slip[0] == '\0') { // or else the slip is the thing to fix
        const char *advice =
            runApart(part, false) ? result->slip : result->failure;
        if (advice[0] != '\0') {
            suiteNote(NOTE_ADVICE, "%s", advice);
        }
        result->failure[0] = result->slip[0] = '\0';
    }
}

void suiteExpectExit(void (*part)(void), bool required)
{
    Attempt *result = &suiteNow->result;
    if (result->slip[0] != '\0' || runApart(part, true)) {
        return;
    }
    if (required) {
        memcpy(result->slip, result->failure, REASON_SIZE);
    } else {
        suiteNote(NOTE_ADVICE, "%s", result->failure);
    }
    result->failure[0] = '\0';
}

Attempt suiteAttempt(Plan plan)
{
    suiteOutput(); // so that a replay shows nothing of the attempt before it
    *suiteNow = (Running){.result.plan = plan};
    fflush(NULL);
    runApart(plan.check->run, false);
    return suiteNow->result;
}
