// A ByteSource over bytes in memory, which gives a few at a time.
#ifndef TESTS_SUPPLY_H
#define TESTS_SUPPLY_H

#include <string.h>

typedef struct {
    const char *data;
    size_t left;
    size_t step;
} Input;

static inline long supply(void *context, unsigned char *buffer, size_t size)
{
    Input *input = context;
    size = size < input->step ? size : input->step;
    size = size < input->left ? size : input->left;
    memcpy(buffer, input->data, size);
    input->data += size;
    input->left -= size;
    return (long)size;
}

#endif
