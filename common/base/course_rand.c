// An additive generator: r[i] = r[i - 31] + r[i - 3], modulo 2^32.
#include "common/base/course_rand.h"

#include <stdbool.h>
#include <stdint.h>

enum { LONG_LAG = 31, SHORT_LAG = 3, WARM_UP = 310, MULTIPLIER = 16807 };

// Global, because it stands in for the state of rand().
static struct {
    uint32_t ring[LONG_LAG]; // r[i] is kept at i % LONG_LAG
    int next;
    bool seeded;
} state;

static uint32_t step(void)
{
    int i = state.next;
    state.next = (i + 1) % LONG_LAG;
    state.ring[i] += state.ring[(i + LONG_LAG - SHORT_LAG) % LONG_LAG];
    return state.ring[i];
}

void course_srand(unsigned seed)
{
    state.ring[0] = seed == 0 ? 1 : seed;
    for (int i = 1; i < LONG_LAG; i++) {
        // glibc reads the seed as a signed number.
        int64_t term = (int64_t)MULTIPLIER * (int32_t)state.ring[i - 1];
        state.ring[i] = (uint32_t)((term % INT32_MAX + INT32_MAX) % INT32_MAX);
    }
    state.next = SHORT_LAG; // r[31..33] repeat r[0..2], so they are in place
    state.seeded = true;
    for (int i = 0; i < WARM_UP; i++) {
        step();
    }
}

int course_rand(void)
{
    if (!state.seeded) {
        course_srand(1);
    }
    return (int)(step() >> 1);
}
