// Puts a crash into words. What a sanitizer finds fails the check at once. Any
// other early end is explained afterwards, from the process's exit status.
#include <signal.h>
#include <sys/wait.h>

#include "attempt.h"

#define PAST_THE_END "went outside an array, or outside a block from malloc"
#define NULL_POINTER "used a NULL pointer"

// The first of these that is in the name of a finding gives its meaning.
static const struct {
    const char *name;
    const char *meaning;
} FINDINGS[] = {
    {"use-after-free", "used memory after freeing it"},
    {"stack-use-after", "used a local variable that no longer exists"},
    {"buffer-overflow", PAST_THE_END},
    {"buffer-underflow", PAST_THE_END},
    {"stack-overflow", "ran out of stack, as endless recursion does"},
    {"param-overlap", "copied some memory over itself"},
    {"null-pointer", NULL_POINTER},
    {"null-deref", NULL_POINTER},
    {"divide-by-zero", "divided by zero"},
    {"", "used a pointer that was never set, or that points to the wrong "
         "place"}};

static const char *meaningOf(const char *finding)
{
    int i = 0;
    while (strstr(finding, FINDINGS[i].name) == NULL) {
        i++;
    }
    return FINDINGS[i].meaning;
}

void __asan_on_error(void)
{
    SUITE_FIND(describe, __asan_get_report_description);
    suiteFail("Yours %s%s.", meaningOf(describe != NULL ? describe() : ""),
              suiteHere());
}

void __ubsan_on_report(void)
{
    const char *kind, *message, *file;
    unsigned line, column;
    char *address;
    SUITE_FIND(describe, __ubsan_get_current_report_data);
    EXPECT(describe != NULL, "Yours used a NULL pointer, or divided by zero%s.",
           suiteHere());
    describe(&kind, &message, &file, &line, &column, &address);
    suiteFail("Yours %s, at %s line %u.", meaningOf(kind), file, line);
}

static const char *const SIGNALS[NSIG] = {
    [SIGPROF] = "never finished",
    [SIGXFSZ] = "never stopped printing",
    [SIGABRT] = "stopped with a failed assert, or damaged malloc's memory",
    [SIGFPE] = "divided by zero"};

void suiteExplainEnd(int status)
{
    char found[SENTENCE_SIZE] = "";
    const int number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (number == 0) {
        APPEND(found, "Yours ended the program with exit(%d).",
               WEXITSTATUS(status));
    } else if (SIGNALS[number] != NULL) {
        APPEND(found, "Yours %s.", SIGNALS[number]);
    } else {
        APPEND(found, "Yours crashed. Look for a pointer that is NULL, was "
                      "never set or was freed.");
    }
    if ((number == SIGPROF || number == SIGXFSZ) && suiteNow->loopFile) {
        APPEND(found, " It was still going round the loop at %s line %d.",
               suiteNow->loopFile, suiteNow->loopLine);
    }
    suiteWriteReason(suiteNow->failure, found);
}
