// Runs a check in a process of its own, and keeps what it leaves behind.
#include "attempt.h"

#include <signal.h>
#include <stdarg.h>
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
// The count of loops ends nearly every endless run long before the timer does.
enum {
    LOOP_TURNS = 10000000,
    CPU_SECONDS = 5,
    STACK_BYTES = 8 << 20,
    VALUE_BYTES = 4096,
    OUR_ERROR = 2
};

typedef struct {
    const char *file; // NULL if there is no place
    int line;
} Place;

// What the processes of an attempt share. It outlives any crash.
static struct {
    Attempt result;
    char doing[SENTENCE_SIZE];
    char noReturn[SENTENCE_SIZE]; // about the last value that was lacking
    Place loop;                   // the last one that turned
    bool passed;
    bool broken; // by our error, and not the student's
} * shared;

// cmocka catches these during a test. An attempt leaves them to the sanitizer.
static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
static struct sigaction firstActions[COUNT(FATAL_SIGNALS)];

static Plan plan;
static long loopTurns;
static void (*readingListener)(void);

void suiteRequire(bool succeeded)
{
    if (!succeeded) {
        perror("the suite cannot run");
        if (shared != NULL) {
            shared->broken = true;
        }
        _exit(OUR_ERROR);
    }
}

void *suiteShare(size_t size)
{
    void *memory =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    suiteRequire(memory != MAP_FAILED);
    return memory;
}

void suiteSetUp(void)
{
    shared = suiteShare(sizeof *shared);
    suiteOpenOutput();
    for (int i = 0; i < COUNT(FATAL_SIGNALS); i++) {
        sigaction(FATAL_SIGNALS[i], NULL, &firstActions[i]);
    }
}

// ---------------------------------------------------------------- Results

// Formats a variadic function's arguments into an array.
#define FORMAT(text, format)                                                   \
    do {                                                                       \
        va_list values;                                                        \
        va_start(values, format);                                              \
        vsnprintf(text, sizeof(text), format, values);                         \
        va_end(values);                                                        \
    } while (0)

static void writeReason(char reason[REASON_SIZE], const char *found)
{
    snprintf(reason, REASON_SIZE, "%s %.*s%s", shared->doing, SENTENCE_SIZE - 1,
             found, shared->noReturn);
}

void suiteDoing(const char *format, ...)
{
    FORMAT(shared->doing, format);
    shared->result.steps++;
    shared->loop.file = NULL;
    loopTurns = 0;
}

void suiteFail(const char *format, ...)
{
    char found[SENTENCE_SIZE];
    FORMAT(found, format);
    writeReason(shared->result.failure, found);
    fflush(stdout);
    _exit(EXIT_FAILURE);
}

void suiteFailWith(const char *reason)
{
    snprintf(shared->result.failure, REASON_SIZE, "%s", reason);
    _exit(EXIT_FAILURE);
}

void suitePass(void)
{
    fflush(stdout);
    shared->passed = true;
    _exit(EXIT_SUCCESS);
}

void suiteSlip(const char *format, ...)
{
    char found[SENTENCE_SIZE];
    FORMAT(found, format);
    if (shared->result.slip[0] == '\0') {
        writeReason(shared->result.slip, found);
    }
}

void suiteNote(NoteKind kind, const char *format, ...)
{
    static const char *const kinds[] = {"advice", "unsure", "quote", "script"};
    char text[REASON_SIZE];
    FORMAT(text, format);
    char *notes = shared->result.notes;
    size_t used = strlen(notes);
    int length = snprintf(notes + used, NOTES_SIZE - used, "%s\t%s\t%s\n",
                          plan.check->name, kinds[kind], text);
    if (used + (size_t)length >= NOTES_SIZE) {
        notes[used] = '\0';
    }
}

// ------------------------------------------- What a student's code calls

void *suiteNoReturn(const char *function, const char *file, int line)
{
    static long double value[VALUE_BYTES / sizeof(long double)];
    if (strcmp(function, plan.check->name) == 0) {
        suiteFail("It should return a value, but it ended without one, at %s "
                  "line %d.",
                  file, line);
    }
    snprintf(shared->noReturn, SENTENCE_SIZE,
             " Before that, %s ended without returning a value, at %s line %d.",
             function, file, line);
    shared->result.lackedValue = true;
    return memset(value, plan.filler, sizeof value);
}

void suiteLoop(const char *file, int line)
{
    shared->loop = (Place){file, line};
    EXPECT(++loopTurns < LOOP_TURNS,
           "Yours never finished. It was still going round the loop at %s "
           "line %d.",
           file, line);
}

void suiteListen(void (*listener)(void))
{
    readingListener = listener;
}

void suiteReading(void)
{
    if (readingListener != NULL) {
        readingListener();
    }
}

void suiteMissing(const char *function)
{
    suiteFail("Yours called %s, which is missing or does not compile.",
              function);
}

// ------------------------------------------------------------------ The plan

bool suiteOtherWay(int choice)
{
    shared->result.choicesAsked |= 1U << choice;
    return (plan.otherWays >> choice) & 1;
}

int suiteFindFunction(const char *name)
{
    for (int i = 0; suiteFunctions[i].name != NULL; i++) {
        if (strcmp(suiteFunctions[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static int findListed(const char *name)
{
    int index = suiteFindFunction(name);
    suiteRequire(index >= 0);
    return index;
}

static SuiteCode choose(int index, FunctionSet standIns)
{
    const SuiteFunction *function = &suiteFunctions[index];
    shared->result.called |= FUNCTION_BIT(index);
    if ((standIns & FUNCTION_BIT(index)) != 0) {
        return function->reference;
    }
    if (function->student == NULL) {
        suiteMissing(function->name);
    }
    return function->student;
}

SuiteCode suiteChoose(const char *name, int *index)
{
    if (*index < 0) {
        *index = findListed(name);
    }
    return choose(*index, plan.standIns);
}

SuiteCode suiteOwn(const char *name)
{
    return choose(findListed(name), 0);
}

bool suiteStandsIn(const char *name)
{
    return (plan.standIns & FUNCTION_BIT(findListed(name))) != 0;
}

// ----------------------------------------------------------------- Processes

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
    suiteRequire(freopen("/dev/null", "r", stdin) != NULL);
    suiteCaptureOutput();
}

// Returns whether the part passed, or else ended with exit(0) as it should.
static bool runApart(void (*part)(void), bool shouldExit)
{
    suiteOutput(); // so that the part starts with none
    shared->noReturn[0] = '\0';
    pid_t child = fork();
    if (child == 0) {
        enterLimits();
        part();
        EXPECT(!shouldExit, "Yours returned instead.");
        suitePass();
    }
    int status;
    suiteRequire(child > 0 && waitpid(child, &status, 0) == child &&
                 !shared->broken);
    bool passed = shared->passed || (shouldExit && status == 0);
    shared->passed = false;
    if (!passed && shared->result.failure[0] == '\0') {
        writeReason(
            shared->result.failure,
            suiteExplainEnd(status, shared->loop.file, shared->loop.line));
    }
    return passed;
}

static const char *tryPart(void (*part)(void), bool shouldExit)
{
    static char reason[REASON_SIZE];
    if (runApart(part, shouldExit)) {
        return NULL;
    }
    memcpy(reason, shared->result.failure, REASON_SIZE);
    shared->result.failure[0] = '\0';
    return reason;
}

const char *suiteTry(void (*part)(void))
{
    return tryPart(part, false);
}

void suiteAdviseOn(void (*part)(void))
{
    const Attempt before = shared->result;
    shared->result.slip[0] = '\0';
    const char *failure = suiteTry(part);
    const char *advice = failure != NULL ? failure : shared->result.slip;
    if (advice[0] != '\0' && before.slip[0] == '\0') {
        suiteNote(NOTE_ADVICE, "%s", advice);
    }
    memcpy(shared->result.slip, before.slip, REASON_SIZE);
}

void suiteExpectExit(void (*part)(void), bool required)
{
    const char *reason = tryPart(part, true);
    if (reason != NULL && !required) {
        suiteNote(NOTE_ADVICE, "%s", reason);
    } else if (reason != NULL && shared->result.slip[0] == '\0') {
        memcpy(shared->result.slip, reason, REASON_SIZE);
    }
}

Attempt suiteAttempt(Plan wanted)
{
    plan = wanted;
    memset(shared, 0, sizeof *shared);
    fflush(NULL);
    runApart(plan.check->run, false);
    return shared->result;
}
