#include "common/base/alloc.h"

#include <stdio.h>

static void *orExit(void *block)
{
    if (block == NULL) {
        fputs("out of memory\n", stderr);
        exit(0); // the status that the course asks for
    }
    return block;
}

void *allocate(size_t size)
{
    return orExit(calloc(1, size));
}

void *reallocate(void *block, size_t size)
{
    return orExit(realloc(block, size));
}
