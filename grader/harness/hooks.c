// What the driver has a student's code call.
#include "attempt.h"

// The turns are counted afresh at each step of a check.
enum { LOOP_TURNS = 10000000, VALUE_BYTES = 4096 };

void (*suiteOnReading)(void);

void *suiteNoReturn(const char *function, const char *file, int line)
{
    static long double value[VALUE_BYTES / sizeof(long double)];
    // The whole game is no function, though a helper may have its name.
    if (suiteNow->plan.check->kind != WHOLE_GAME &&
        strcmp(function, suiteNow->plan.check->name) == 0) {
        suiteFail("It should return a value, but it ended without one, at %s "
                  "line %d.",
                  file, line);
    }
    snprintf(suiteNow->noReturn, SENTENCE_SIZE,
             " Before that, %s ended without returning a value, at %s line %d.",
             function, file, line);
    suiteNow->lackedValue = true;
    return memset(value, suiteNow->plan.filler, sizeof value);
}

// A compiler's own filler for a bool is false, which would often pass by luck.
int suiteUnset(const char *variable, const char *file, int line)
{
    if (suiteNow->plan.filler != 0) {
        snprintf(suiteNow->noReturn, SENTENCE_SIZE,
                 " Before that, %s was declared without a value, at %s line "
                 "%d. It could start as true or false.",
                 variable, file, line);
    }
    suiteNow->lackedValue = true;
    return suiteNow->plan.filler;
}

void suiteLoop(const char *file, int line)
{
    suiteNow->loopFile = file;
    suiteNow->loopLine = line;
    EXPECT(++suiteNow->loopTurns < LOOP_TURNS,
           "Yours never finished. It was still going round the loop at %s "
           "line %d.",
           file, line);
}

void suiteReading(void)
{
    if (suiteOnReading != NULL) {
        suiteOnReading();
    }
}

void suiteMissing(const char *function)
{
    suiteFail("Yours called %s, which is missing or does not compile.",
              function);
}
