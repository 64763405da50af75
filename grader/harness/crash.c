#include "crash.h"

#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "attempt.h"
#include "output.h"

enum { PLACE_SIZE = 80 };

// The sanitizer calls this for its options. The heap finds the leaks itself.
// NOLINTBEGIN(bugprone-reserved-identifier)
const char *__asan_default_options(void);
const char *__asan_default_options(void)
{
    return "detect_leaks=0:detect_stack_use_after_return=1:handle_abort=1:"
           "allow_user_segv_handler=0:malloc_context_size=0:print_legend=0:"
           "print_summary=0:max_allocation_size_mb=256:color=never";
}

void __sanitizer_print_stack_trace(void);
// NOLINTEND(bugprone-reserved-identifier)

#define PAST_THE_END "went outside an array, or outside a block from malloc"
#define NULL_POINTER "used a NULL pointer"

// The first of these that a sanitizer's report holds gives its meaning.
static const struct {
    const char *sign;
    const char *meaning;
} FINDINGS[] = {
    {"heap-use-after-free", "used memory after freeing it"},
    {"stack-use-after", "used a local variable that no longer exists"},
    {"buffer-overflow", PAST_THE_END},
    {"buffer-underflow", PAST_THE_END},
    {"stack-overflow", "ran out of stack, as endless recursion does"},
    {"attempting", "freed something that did not come from malloc"},
    {"param-overlap", "copied some memory over itself"},
    {"null pointer", NULL_POINTER},
    {"zero page", NULL_POINTER},
    {"division by zero", "divided by zero"},
    {"Sanitizer: FPE", "divided by zero"},
    {"Sanitizer: ABRT", "stopped the program with a failed assert, or abort"},
    {"", "used a pointer that was never set, or that points to the wrong "
         "place"}};

// Words for the first place in the report that is in one of the student's
// files. The reference is built without line numbers.
static const char *findPlace(const char *report)
{
    static char place[PLACE_SIZE];
    place[0] = '\0';
    const char *first = NULL;
    for (const char *const *file = suiteFiles; *file != NULL; file++) {
        size_t length = strlen(*file);
        for (const char *at = report; (at = strstr(at, *file)) != NULL; at++) {
            if (at[length] == ':' && isdigit((unsigned char)at[length + 1]) &&
                (first == NULL || at < first)) {
                first = at;
                snprintf(place, sizeof place, ", at %s line %ld", *file,
                         strtol(at + length + 1, NULL, 10));
            }
        }
    }
    return place;
}

const char *suiteHere(void)
{
    fflush(stdout);
    size_t printed = strlen(suitePeekOutput());
#ifdef SUITE_SANITIZED
    __sanitizer_print_stack_trace();
#endif
    const char *place = findPlace(suitePeekOutput() + printed);
    suiteCutOutput(printed);
    return place;
}

// Returns where a sanitizer's report starts in the output, or NULL.
static const char *findReport(const char *output)
{
    const char *report = strstr(output, "AddressSanitizer");
    if (report == NULL) {
        report = strstr(output, ": runtime error: ");
    }
    // Back over "====\n==123==ERROR: " or over "deck.c:31:5".
    while (report != NULL && report > output &&
           (report[-1] != '\n' || *report == '=')) {
        report--;
    }
    return report;
}

static const char *explainSignal(int number)
{
    switch (number) {
    case SIGPROF:
        return "never finished";
    case SIGXFSZ:
        return "never stopped printing";
    case SIGABRT:
        return "stopped the program with a failed assert, or damaged the "
               "memory that malloc uses";
    case SIGFPE:
        return "divided by zero";
    default:
        return "crashed. Look for a pointer that is NULL, was never set or "
               "was freed";
    }
}

const char *suiteExplainEnd(int status, const char *loopFile, int loopLine)
{
    static char words[SENTENCE_SIZE];
    const char *output = suitePeekOutput();
    const char *report = findReport(output);
    int number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (report != NULL) {
        int i = 0;
        while (strstr(report, FINDINGS[i].sign) == NULL) {
            i++;
        }
        snprintf(words, sizeof words, "Yours %s%s.", FINDINGS[i].meaning,
                 findPlace(report));
        suiteCutOutput((size_t)(report - output));
    } else if (number == 0) {
        snprintf(words, sizeof words, "Yours ended the program with exit(%d).",
                 WEXITSTATUS(status));
    } else if ((number == SIGPROF || number == SIGXFSZ) && loopFile != NULL) {
        snprintf(words, sizeof words,
                 "Yours %s. It was still going round the loop at %s line %d.",
                 explainSignal(number), loopFile, loopLine);
    } else {
        snprintf(words, sizeof words, "Yours %s.", explainSignal(number));
    }
    return words;
}
