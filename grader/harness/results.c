// Records what a check finds, in memory that a crash cannot lose.
#include <stdarg.h>
#include <unistd.h>

#include "attempt.h"

enum { WORDS_KEPT = 8 };

const char *suiteEvidence;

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
    if (suiteNow->plan.isReplay) {
        suiteAddHeading(suiteNow->doing);
    }
    suiteEvidence = NULL;
    suiteNow->steps++;
    suiteNow->loopFile = NULL;
    suiteNow->loopTurns = 0;
}

void suiteFail(const char *format, ...)
{
    char found[SENTENCE_SIZE];
    FORMAT(found, format);
    suiteWriteReason(suiteNow->failure, found);
    suiteQuote(suiteEvidence != NULL ? suiteEvidence : "", false);
    fflush(stdout);
    _exit(EXIT_FAILURE);
}

void suiteSlip(const char *format, ...)
{
    char found[SENTENCE_SIZE];
    FORMAT(found, format);
    if (suiteNow->slip[0] == '\0') {
        suiteWriteReason(suiteNow->slip, found);
    }
}

void suiteNote(NoteKind kind, const char *format, ...)
{
    static const char *const kinds[] = {
        "advice", "unsure", "quote", "script", "how", "waits", "unstarted"};
    char text[REASON_SIZE];
    FORMAT(text, format);
    if (strlen(suiteNow->notes) > NOTES_SIZE - 2 * REASON_SIZE) {
        return; // half a line would spoil the file
    }
    suiteNow->isUnsure |= kind == NOTE_UNSURE;
    for (char *rest = text, *line; (line = strsep(&rest, "\n")) && *line;) {
        APPEND(suiteNow->notes, "%s\t%s\n", kinds[kind], line);
    }
}
