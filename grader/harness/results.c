// Words what a check finds, and keeps it where a crash cannot lose it.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "attempt.h"

// Formats a variadic function's arguments into an array.
#define FORMAT(text, format)                                                   \
    do {                                                                       \
        va_list values;                                                        \
        va_start(values, format);                                              \
        vsnprintf(text, sizeof(text), format, values);                         \
        va_end(values);                                                        \
    } while (0)

void suiteWriteReason(char reason[REASON_SIZE], const char *found)
{
    snprintf(reason, REASON_SIZE, "%s %.*s%s", suiteNow->doing,
             SENTENCE_SIZE - 1, found, suiteNow->noReturn);
}

void suiteDoing(const char *format, ...)
{
    FORMAT(suiteNow->doing, format);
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

void suiteFailWith(const char *reason)
{
    snprintf(suiteNow->result.failure, REASON_SIZE, "%s", reason);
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
    static const char *const kinds[] = {"advice", "unsure", "quote", "script"};
    char text[REASON_SIZE];
    FORMAT(text, format);
    char *notes = suiteNow->result.notes;
    size_t used = strlen(notes);
    int length = snprintf(notes + used, NOTES_SIZE - used, "%s\t%s\t%s\n",
                          suiteNow->plan.check->name, kinds[kind], text);
    if (used + (size_t)length >= NOTES_SIZE) {
        notes[used] = '\0';
    }
}
