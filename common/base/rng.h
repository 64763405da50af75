// Random numbers with explicit state, the same on every platform (SplitMix64).
#ifndef COMMON_RNG_H
#define COMMON_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

// Starts one of a seed's many streams. Streams do not resemble each other.
Rng rngStream(uint64_t seed, uint64_t stream);

uint64_t rngNext(Rng *rng);

// Returns a number from 0 to limit - 1. The limit must be positive.
int rngBelow(Rng *rng, int limit);

// Returns a seed for srand, from 0 to 2147483647.
unsigned rngSeed(Rng *rng);

#endif
