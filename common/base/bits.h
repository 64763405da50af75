// Sets of small numbers, kept as the bits of one word.
#ifndef COMMON_BITS_H
#define COMMON_BITS_H

#include <stdbool.h>
#include <stdint.h>

#include "common/base/rng.h"

typedef uint64_t Bits;

// The set of one member, from 0 to 63.
static inline Bits bit(int member)
{
    return (Bits)1 << member;
}

static inline bool bitsHave(Bits set, int member)
{
    return (set & bit(member)) != 0;
}

// The set without its lowest member.
static inline Bits bitsRest(Bits set)
{
    return set & (set - 1);
}

// The set of its lowest member alone; empty if the set is.
static inline Bits bitsLowest(Bits set)
{
    return set & ~bitsRest(set);
}

// Sums the bits in pairs, then in fours, then in bytes, and adds the bytes.
static inline int bitsCount(Bits set)
{
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) +
          (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(set * UINT64_C(0x0101010101010101) >> 56);
}

// The lowest member of a set that is not empty.
static inline int bitsFirst(Bits set)
{
#ifdef __GNUC__
    return __builtin_ctzll(set); // one instruction
#else
    return bitsCount(~set & (set - 1));
#endif
}

// Any member of a set that is not empty, each as likely as the next. One random
// word is ten six-bit guesses; counting along the set is the slower fallback.
static inline int bitsRandom(Bits set, Rng *rng)
{
    uint64_t guesses = rngNext(rng);
    for (int i = 0; i < 10; i++, guesses >>= 6) {
        if (bitsHave(set, (int)(guesses % 64))) {
            return (int)(guesses % 64);
        }
    }
    for (int skip = rngBelow(rng, bitsCount(set)); skip > 0; skip--) {
        set = bitsRest(set);
    }
    return bitsFirst(set);
}

#endif
