#include "common/base/rng.h"

Rng rngStream(uint64_t seed, uint64_t stream)
{
    Rng rng = {seed};
    rng.state = rngNext(&rng) ^ stream;
    rng.state = rngNext(&rng);
    return rng;
}

uint64_t rngNext(Rng *rng)
{
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = rng->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

// With 64 bits to divide, the remainder's bias is under one in 2^32.
int rngBelow(Rng *rng, int limit)
{
    return (int)(rngNext(rng) % (uint64_t)limit);
}

unsigned rngSeed(Rng *rng)
{
    return (unsigned)(rngNext(rng) >> 33);
}
