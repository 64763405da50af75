// Numbers in text.
#ifndef COMMON_NUMBER_H
#define COMMON_NUMBER_H

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>

#include "common/base/strbuf.h"

enum { COUNT_MAX = 1000000000 }; // of anything that a file counts

// Reads a string of nothing but digits, if the number is not above max.
static inline bool parseNumber(const char *string, long max, long *number)
{
    char *end;
    long long value = strtoll(string, &end, 10);
    *number = (long)value;
    return isdigit((unsigned char)*string) && *end == '\0' && value <= max;
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline const char *plural(long count)
{
    return count == 1 ? "" : "s";
}

// Such as "1 turn" or "2 turns". It lasts until the end of the block.
#define COUNTED(count, noun)                                                   \
    FORMATTED("%ld %s%s", (long)(count), noun, plural(count))

#endif
