// Takes the place of the C library's functions that would make a mark depend on
// the machine or the day, or make the grader wait.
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
static time_t seconds;

// NOLINTBEGIN(misc-unused-parameters,readability-inconsistent-*)
time_t time(time_t *now)
{
    time_t value = SOME_DAY + ++seconds;
    return now != NULL ? (*now = value) : value;
}

clock_t clock(void)
{
    return (clock_t)++seconds * CLOCKS_PER_SEC;
}

// These return at once, without doing what they are asked.
#pragma GCC diagnostic ignored "-Wunused-parameter"
#define DO_NOTHING(prototype)                                                  \
    prototype                                                                  \
    {                                                                          \
        return 0;                                                              \
    }

DO_NOTHING(int system(const char *command))
DO_NOTHING(unsigned sleep(unsigned howLong))
DO_NOTHING(int usleep(useconds_t useconds))
DO_NOTHING(int nanosleep(const struct timespec *wanted, struct timespec *left))
DO_NOTHING(int pause(void))
// NOLINTEND(misc-unused-parameters,readability-inconsistent-*)
