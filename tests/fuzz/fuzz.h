// What the libFuzzer targets share. Each checks a promise as well as safety.
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/alloc.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool promise)
{
    if (!promise) {
        abort();
    }
}

// The input with a final '\0'. The caller frees it.
static inline char *asString(const uint8_t *data, size_t size)
{
    return memcpy(allocate(size + 1), data, size);
}

// Writes the input to the file that FUZZ_FILE names, and returns that name.
static inline char *asFile(const uint8_t *data, size_t size)
{
    char *path = getenv("FUZZ_FILE");
    require(path != NULL);
    FILE *file = fopen(path, "wb");
    require(file != NULL);
    require(fwrite(data, 1, size, file) == size && fclose(file) == 0);
    return path;
}

#endif
