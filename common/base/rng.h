// Random numbers with explicit state, the same on every platform (SplitMix64).
#ifndef COMMON_RNG_H
#define COMMON_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

// Moves on, or back, by this many draws.
static inline void rngSkip(Rng *rng, int64_t draws)
{
    rng->state += (uint64_t)draws * UINT64_C(0x9E3779B97F4A7C15);
}

static inline uint64_t rngNext(Rng *rng)
{
    rngSkip(rng, 1);
    uint64_t bits = rng->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

// Starts one of a seed's many streams. Streams do not resemble each other.
static inline Rng rngStream(uint64_t seed, uint64_t stream)
{
    Rng rng = {seed};
    rng.state = rngNext(&rng) ^ stream;
    rng.state = rngNext(&rng);
    return rng;
}

// Stirs a text into the state, so that other texts give other states.
static inline Rng rngMixText(Rng rng, const char *text)
{
    for (; *text != '\0'; text++) {
        rng = rngStream(rng.state, (unsigned char)*text);
    }
    return rng;
}

// Returns a number from 0 to limit - 1. With 64 bits to divide, the remainder's
// bias is under one in 2^32.
static inline int rngBelow(Rng *rng, int limit)
{
    return (int)(rngNext(rng) % (uint64_t)limit);
}

// Returns a seed for srand, from 0 to 2147483647.
static inline unsigned rngSeed(Rng *rng)
{
    return (unsigned)(rngNext(rng) >> 33);
}

#endif
