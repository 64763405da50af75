// calloc and realloc, except that a failure says so and ends the program.
#ifndef COMMON_ALLOC_H
#define COMMON_ALLOC_H

#include <stdlib.h>

void *allocate(size_t size);
void *reallocate(void *block, size_t size);

#endif
