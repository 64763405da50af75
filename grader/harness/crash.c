#include "crash.h"

#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "harness.h"

enum { CLAUSE_SIZE = 400 };

// The first of these that a report holds gives its meaning.
static const struct {
    const char *sign;
    const char *meaning;
} FINDINGS[] = {
    {"heap-use-after-free", "used memory after freeing it"},
    {"stack-use-after", "used a local variable that no longer exists"},
    {"buffer-overflow", "went outside the bounds of an array or a block"},
    {"buffer-underflow", "went outside the bounds of an array or a block"},
    {"out of bounds", "went outside the bounds of an array"},
    {"insufficient space", "used a block that is too small for its type"},
    {"stack-overflow", "ran out of stack, as endless recursion does"},
    {"attempting", "freed something that malloc did not give it"},
    {"null pointer", "followed a NULL pointer"},
    {"zero page", "followed a NULL pointer"},
    {"address 0xbebebebe", "followed a pointer that was never set"},
    {"address 0xfefefefe", "followed a pointer that was never set"},
    {"address 0xaaaaaaaa", "followed a pointer that was never set"},
    {"not a valid value", "used a variable that was never set"},
    {"division by zero", "divided by zero"},
    {"SEGV", "followed a bad pointer"},
    {"misaligned", "followed a bad pointer"},
    {"", "did something that C leaves undefined"}};

// Only the student's files have line numbers, so the first place is theirs.
static void addPlace(char *clause, const char *report)
{
    const char *dot = strstr(report, ".c:");
    if (dot == NULL || !isdigit((unsigned char)dot[3])) {
        return;
    }
    const char *name = dot;
    while (name > report && strchr("/ \n", name[-1]) == NULL) {
        name--;
    }
    size_t used = strlen(clause);
    snprintf(clause + used, CLAUSE_SIZE - used, " (%.*s.c, line %ld)",
             (int)(dot - name), name, strtol(dot + 3, NULL, 10));
}

static const char *findReport(const char *output)
{
    const char *report = strstr(output, "ERROR: AddressSanitizer");
    if (report == NULL && (report = strstr(output, ": runtime error"))) {
        // Back over "file.c:line:column", which may follow a prompt.
        while (report > output && !isspace((unsigned char)report[-1])) {
            report--;
        }
    }
    return report;
}

static const char *explainSignal(int number)
{
    switch (number) {
    case SIGPROF:
    case SIGALRM:
        return "it ran out of time: look for a loop that never ends";
    case SIGXFSZ:
        return "it printed more than 1 MB: look for a loop that never ends";
    case SIGABRT:
        return "it aborted: an assert failed, or the heap was damaged";
    case SIGFPE:
        return "it divided by zero";
    default:
        return "it crashed: look for a pointer that is NULL, unset or freed";
    }
}

const char *suiteExplainEnd(int status, const char *output)
{
    static char clause[CLAUSE_SIZE];
    const char *report = findReport(output);
    if (report != NULL) {
        int i = 0;
        while (strstr(report, FINDINGS[i].sign) == NULL) {
            i++;
        }
        snprintf(clause, sizeof clause, "it %s", FINDINGS[i].meaning);
        addPlace(clause, report);
    } else if (WIFSIGNALED(status)) {
        return explainSignal(WTERMSIG(status));
    } else {
        snprintf(clause, sizeof clause, "it ended the program with exit(%d)",
                 WEXITSTATUS(status));
    }
    return clause;
}
