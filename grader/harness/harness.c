// Usage: suite FOLDER NAME...
// Runs the named checks in FOLDER. Each adds a line to the file "verdicts"
// there: its name, a tab, 1 or 0, a tab, and the reason for a 0.
#include "harness.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

#include <ctype.h>
#include <locale.h>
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

enum {
    CPU_SECONDS = 1,
    CLOCK_SECONDS = 10,
    OUTPUT_BYTES = 1 << 20,
    DOING_SIZE = 400,
    REASON_SIZE = 1200,
    MAX_CHECKS = 32
};

// What a check's process leaves for its parent, however it ends.
typedef struct {
    char doing[DOING_SIZE];
    char reason[REASON_SIZE];
    bool passed;
    bool exitExpected;
} Progress;

static Progress *progress;
static int outputFile;

static void require(bool succeeded)
{
    if (!succeeded) {
        perror("the suite cannot run");
        _exit(2);
    }
}

void suiteDoing(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(progress->doing, DOING_SIZE, format, values);
    va_end(values);
}

void suiteFail(const char *format, ...)
{
    int used = sprintf(progress->reason, "after %s, ", progress->doing);
    va_list values;
    va_start(values, format);
    vsnprintf(progress->reason + used, (size_t)(REASON_SIZE - used), format,
              values);
    va_end(values);
    _exit(EXIT_FAILURE);
}

void suitePass(void)
{
    fflush(stdout);
    progress->passed = true;
    _exit(EXIT_SUCCESS);
}

void suiteExpectExit(void)
{
    progress->exitExpected = true;
}

void suiteMissing(const char *helper)
{
    suiteFail("it called %s, which is in none of the files that compile",
              helper);
}

char *suiteOutput(void)
{
    static char text[OUTPUT_BYTES + 1];
    fflush(stdout);
    ssize_t size = pread(outputFile, text, OUTPUT_BYTES, 0);
    require(size >= 0 && (size == 0 || ftruncate(outputFile, 0) == 0));
    char *end = text;
    for (ssize_t i = 0; i < size; i++) {
        if (text[i] == '\033') { // ESC and one byte, or ESC [ up to a letter
            bool isLong = ++i < size && text[i] == '[';
            while (isLong && i < size && !isalpha((unsigned char)text[i])) {
                i++;
            }
        } else if (text[i] != '\0' && text[i] != '\r') {
            *end++ = text[i];
        }
    }
    *end = '\0';
    return text;
}

#define TIMER(seconds) (&(struct itimerval){.it_value.tv_sec = (seconds)})

static void enterLimits(void)
{
    static const int fatal[] = {SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                                SIGPROF, SIGALRM, SIGXFSZ};
    for (int i = 0; i < COUNT(fatal); i++) {
        signal(fatal[i], SIG_DFL); // cmocka catches some of these
    }
    require(freopen("/dev/null", "r", stdin) != NULL &&
            freopen("output", "a", stdout) != NULL &&
            dup2(outputFile, STDERR_FILENO) >= 0);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){OUTPUT_BYTES, OUTPUT_BYTES});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setitimer(ITIMER_PROF, TIMER(CPU_SECONDS), NULL);
    setitimer(ITIMER_REAL, TIMER(CLOCK_SECONDS), NULL);
}

// Returns whether the body passed. If not, progress has the reason.
static bool passes(void (*body)(void))
{
    fflush(NULL);
    require(ftruncate(outputFile, 0) == 0);
    pid_t child = fork();
    if (child == 0) {
        enterLimits();
        body();
        suitePass();
    }
    int status;
    require(child > 0 && waitpid(child, &status, 0) == child);
    bool passed = progress->passed || (progress->exitExpected && status == 0);
    progress->passed = false;
    if (!passed && progress->reason[0] == '\0') {
        snprintf(progress->reason, REASON_SIZE, "while %s, %s", progress->doing,
                 suiteExplainEnd(status, suiteOutput()));
    }
    return passed;
}

void suiteRunApart(void (*body)(void))
{
    setitimer(ITIMER_REAL, TIMER(0), NULL); // the body has its own
    if (!passes(body)) {
        _exit(EXIT_FAILURE);
    }
}

static void runCheck(void **state)
{
    const Check *check = *state;
    *progress = (Progress){.doing = "starting"};
    bool passed = passes(check->run);
    for (char *c = progress->reason; *c != '\0'; c++) {
        *c = (char)((unsigned char)*c < ' ' ? ' ' : *c);
    }
    FILE *verdicts = fopen("verdicts", "a");
    require(verdicts != NULL);
    fprintf(verdicts, "%s\t%d\t%s\n", check->name, passed, progress->reason);
    require(fclose(verdicts) == 0);
    if (!passed) {
        fail_msg("%s: %s", check->name, progress->reason);
    }
}

static const Check *findCheck(const char *name)
{
    for (const Check *const *group = suiteGroups; *group != NULL; group++) {
        for (const Check *check = *group; check->name != NULL; check++) {
            if (strcmp(check->name, name) == 0) {
                return check;
            }
        }
    }
    fprintf(stderr, "the suite has no check named %s\n", name);
    exit(2);
}

// A game may clear the screen or pause for its players; a grader need not
// wait. These are weak, so that a student's helpers of these names are used.
__attribute__((weak)) int system(const char *command)
{
    (void)command;
    return 0;
}

__attribute__((weak)) unsigned sleep(unsigned seconds)
{
    (void)seconds;
    return 0;
}

__attribute__((weak)) int usleep(useconds_t useconds)
{
    (void)useconds;
    return 0;
}

int main(int argc, char *argv[])
{
    require(argc > 2 && argc - 2 <= MAX_CHECKS && chdir(argv[1]) == 0);
    setlocale(LC_CTYPE, ""); // as a main that prints wide characters would
    FILE *output = fopen("output", "a+");
    progress = mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE,
                    MAP_SHARED | MAP_ANON, -1, 0);
    require(output != NULL && progress != MAP_FAILED);
    outputFile = fileno(output);

    Check checks[MAX_CHECKS];
    struct CMUnitTest tests[MAX_CHECKS];
    size_t count = 0;
    for (char **name = argv + 2; *name != NULL; name++, count++) {
        checks[count] = *findCheck(*name);
        tests[count] = (struct CMUnitTest){.name = *name,
                                           .test_func = runCheck,
                                           .initial_state = &checks[count]};
    }
    return _cmocka_run_group_tests("course", tests, count, NULL, NULL) != 0;
}
