// Takes the place of the C library's functions that would make a mark depend on
// the machine or the day, or make the grader wait.
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "common/base/course_rand.h"
#include "harness.h"

#undef rand
#undef srand

enum { SOME_DAY = 1600000000 };

SuiteRandom suiteRandom;

void srand(unsigned seed)
{
    suiteRandom.seedings++;
    if (!suiteRandom.ignoresSeeds) {
        course_srand(seed);
    }
}

int rand(void)
{
    suiteRandom.draws++;
    return course_rand();
}

// A second passes each time that anyone looks, so a loop that waits soon ends.
static time_t tick(void)
{
    static time_t seconds;
    return ++seconds;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
time_t time(time_t *now)
{
    time_t value = SOME_DAY + tick();
    if (now != NULL) {
        *now = value;
    }
    return value;
}

clock_t clock(void)
{
    return (clock_t)tick() * CLOCKS_PER_SEC;
}

int system(const char *command)
{
    (void)command;
    return 0;
}

unsigned sleep(unsigned seconds)
{
    (void)seconds;
    return 0;
}

int usleep(useconds_t useconds)
{
    (void)useconds;
    return 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int nanosleep(const struct timespec *wanted, struct timespec *left)
{
    (void)wanted;
    (void)left;
    return 0;
}

int pause(void)
{
    return -1;
}
