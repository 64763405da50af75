#include "tests/support/isolate.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "tests/support/patience.h"
#include "tests/support/run.h"

#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED true
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED false
#endif

enum {
    MAX_TESTS = 100,
    AT_ONCE = 4, // more than the cores, since many tests mostly wait
    USUAL_SECONDS = 15,
    FILE_BYTES = 32 << 20,
    MEMORY_BYTES = 1 << 30,
    SHOWN_BYTES = 6000,
    NAP_NANOSECONDS = 20000000,
    PASSED = 77 // an exit status: not 0, which the code under test may give
};

typedef struct {
    pid_t id; // of the process and of its group; 0 for a free place
    const char *name;
    FILE *log;
    Patience patience;
} Job;

static const char *testFile;
static struct CMUnitTest tests[MAX_TESTS];
static size_t numTests;
static volatile sig_atomic_t interrupted;

void addTest(const char *file, const char *name, void (*test)(void **state))
{
    if (numTests == MAX_TESTS) {
        fprintf(stderr, "%s has too many tests: split it\n", file);
        exit(EXIT_FAILURE);
    }
    testFile = file;
    tests[numTests++] =
        (struct CMUnitTest){name, test, makeScratch, removeScratch, NULL};
}

static void noteInterrupt(int number)
{
    interrupted = number;
}

// A signal that has a handler ends a nap, so the end of a test is seen at once.
static void wakeUp(int number)
{
    (void)number;
}

static void setInterrupts(void (*handler)(int))
{
    signal(SIGINT, handler);
    signal(SIGTERM, handler);
    signal(SIGHUP, handler);
}

static long setting(const char *name, long usual)
{
    const char *text = getenv(name);
    return text != NULL && *text != '\0' ? strtol(text, NULL, 10) : usual;
}

static long secondsAllowed(void)
{
    return setting("TEST_SECONDS", USUAL_SECONDS);
}

// The group's name is the test's own, so that CMOCKA_XML_FILE=%g.xml keeps all.
static int runHere(size_t index)
{
    char name[BUFSIZ];
    snprintf(name, sizeof name, "%s.%s", testFile, tests[index].name);
    for (char *slash; (slash = strchr(name, '/')) != NULL;) {
        *slash = '.';
    }
    return _cmocka_run_group_tests(name, &tests[index], 1, NULL, NULL);
}

#define LIMIT(most) (&(struct rlimit){(rlim_t)(most), (rlim_t)(most)})

// Every program that the test starts inherits these.
static void setLimits(void)
{
    setrlimit(RLIMIT_CORE, LIMIT(0));
    setrlimit(RLIMIT_FSIZE, LIMIT(FILE_BYTES));
    rlim_t seconds = (rlim_t)secondsAllowed(); // then SIGXCPU, then SIGKILL
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds + 1});
    if (!SANITIZED) { // a sanitizer reserves terabytes
        setrlimit(RLIMIT_AS, LIMIT(MEMORY_BYTES));
    }
}

static Job startJob(size_t index)
{
    Job job = {.name = tests[index].name, .log = tmpfile()};
    fflush(NULL);
    if (job.log == NULL || (job.id = fork()) < 0) {
        perror("cannot start a test");
        exit(EXIT_FAILURE);
    }
    if (job.id == 0) {
        setsid();
        setInterrupts(SIG_DFL);
        signal(SIGCHLD, SIG_DFL);
        setLimits();
        dup2(fileno(job.log), STDOUT_FILENO);
        dup2(fileno(job.log), STDERR_FILENO);
        exit(runHere(index) == 0 ? PASSED : EXIT_FAILURE);
    }
    job.patience = patienceStart(job.id, secondsAllowed());
    return job;
}

// Ends the test, and all that it started.
static void endJob(Job *job, bool running)
{
    if (running) {
        kill(job->id, SIGKILL);
        waitpid(job->id, NULL, 0);
    }
    kill(-job->id, SIGKILL);
    job->id = 0;
}

static void showEndOfLog(FILE *log, FILE *stream)
{
    char text[SHOWN_BYTES];
    if (fseek(log, -SHOWN_BYTES, SEEK_END) != 0) {
        rewind(log);
    }
    fwrite(text, 1, fread(text, 1, sizeof text, log), stream);
    fclose(log);
}

static void reportFailure(const Job *job, bool stuck, int status)
{
    showEndOfLog(job->log, stderr);
    fprintf(stderr, "\nFAILED: %s", job->name);
    if (stuck) {
        fprintf(stderr, ", which did not end after waiting for %ld s",
                secondsAllowed());
    } else if (WIFSIGNALED(status)) {
        fprintf(stderr, ": %s", strsignal(WTERMSIG(status)));
    }
    fputs("\n", stderr);
    const char *path = getenv("TEST_FAILED");
    FILE *mark = path == NULL ? NULL : fopen(path, "a");
    if (mark != NULL) {
        fputc('x', mark);
        fclose(mark);
    }
}

// If the test is over, counts it and frees its place.
static void checkJob(Job *job, size_t *passed, size_t *failed)
{
    int status = 0;
    bool running = waitpid(job->id, &status, WNOHANG) == 0;
    if (running && !patienceIsOver(&job->patience)) {
        return;
    }
    endJob(job, running);
    if (!running && WIFEXITED(status) && WEXITSTATUS(status) == PASSED) {
        showEndOfLog(job->log, stdout);
        ++*passed;
    } else {
        reportFailure(job, running, status);
        ++*failed;
    }
}

static bool shouldGiveUp(void)
{
    const char *path = getenv("TEST_FAILED");
    struct stat marks;
    return interrupted || (path != NULL && stat(path, &marks) == 0 &&
                           marks.st_size >= setting("TEST_MAX_FAILED", 1));
}

static int runOnly(const char *name)
{
    for (size_t i = 0; i < numTests; i++) {
        if (strcmp(tests[i].name, name) == 0) {
            return runHere(i);
        }
    }
    fprintf(stderr, "%s has no test named %s\n", testFile, name);
    return EXIT_FAILURE;
}

int main(void)
{
    const char *only = getenv("TEST_ONLY");
    if (only != NULL) {
        return runOnly(only);
    }
    Job jobs[AT_ONCE] = {{0}};
    size_t started = 0;
    size_t passed = 0;
    size_t failed = 0;
    setInterrupts(noteInterrupt);
    signal(SIGCHLD, wakeUp);
    while (passed + failed < numTests && !shouldGiveUp()) {
        for (Job *job = jobs; job < jobs + AT_ONCE; job++) {
            if (job->id != 0) {
                checkJob(job, &passed, &failed);
            }
            if (job->id == 0 && started < numTests) {
                *job = startJob(started++);
            }
        }
        if (passed + failed < numTests) {
            nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
        }
    }
    for (Job *job = jobs; job < jobs + AT_ONCE; job++) {
        if (job->id != 0) {
            endJob(job, true);
        }
    }
    fprintf(stderr, "%zu passed, %zu failed, %zu not run\n", passed, failed,
            numTests - passed - failed);
    setInterrupts(SIG_DFL);
    if (interrupted) {
        raise(interrupted);
    }
    return passed == numTests ? EXIT_SUCCESS : EXIT_FAILURE;
}
