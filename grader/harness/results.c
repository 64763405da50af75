// Records what a check finds, in memory that a crash cannot lose.
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "attempt.h"

enum { WORDS_KEPT = 8 };

// Formats a variadic function's arguments into an array.
#define FORMAT(text, format)                                                   \
    do {                                                                       \
        va_list values;                                                        \
        va_start(values, format);                                              \
        vsnprintf(text, sizeof(text), format, values);                         \
        va_end(values);                                                        \
    } while (0)

const char *suiteWords(const char *format, ...)
{
    static char texts[WORDS_KEPT][SENTENCE_SIZE];
    static int next;
    next = (next + 1) % WORDS_KEPT;
    FORMAT(texts[next], format);
    return texts[next];
}

const char *suiteCardCount(int count)
{
    return count > 1    ? suiteWords("%d cards", count)
           : count == 1 ? "one card"
                        : "no cards";
}

void suiteWriteReason(char reason[REASON_SIZE], const char *found)
{
    snprintf(reason, REASON_SIZE, "%s %.*s%s", suiteNow->doing,
             SENTENCE_SIZE - 1, found, suiteNow->noReturn);
}

void suiteDoing(const char *format, ...)
{
    FORMAT(suiteNow->doing, format);
    if (suiteNow->result.plan.isReplay) {
        suiteAddHeading(suiteNow->doing);
    }
    suiteNow->result.steps++;
    suiteNow->loop.file = NULL;
    suiteNow->loop.turns = 0;
}

void suiteFail(const char *format, ...)
{
    char found[SENTENCE_SIZE];
    FORMAT(found, format);
    suiteWriteReason(suiteNow->result.failure, found);
    fflush(stdout);
    _exit(EXIT_FAILURE);
}

void suitePass(void)
{
    fflush(stdout);
    suiteNow->passed = true;
    _exit(EXIT_SUCCESS);
}

void suiteSlip(const char *format, ...)
{
    char found[SENTENCE_SIZE];
    FORMAT(found, format);
    if (suiteNow->result.slip[0] == '\0') {
        suiteWriteReason(suiteNow->result.slip, found);
    }
}

void suiteNote(NoteKind kind, const char *format, ...)
{
    static const char *const kinds[] = {
        "advice", "unsure", "quote", "script", "how", "waits", "unstarted"};
    char text[REASON_SIZE];
    FORMAT(text, format);
    char *notes = suiteNow->result.notes;
    size_t used = strlen(notes);
    int length = snprintf(notes + used, NOTES_SIZE - used, "%s\t%s\t%s\n",
                          suiteNow->result.plan.check->name, kinds[kind], text);
    if (used + (size_t)length >= NOTES_SIZE) {
        notes[used] = '\0';
    }
}
