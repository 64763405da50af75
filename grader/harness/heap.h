// Keeps track of every block that a check or the code under test allocates.
// New blocks are filled with a pattern, so that a field left unset shows.
#ifndef SUITE_HEAP_H
#define SUITE_HEAP_H

#include "harness.h"

// Allocates an input that the code under test must not free. The description,
// such as "a card", is for the failure if it does.
void *suiteLend(size_t size, const char *description);

// Gives this label to the blocks from now on. At first it is 0.
void suiteLabelBlocks(int next);

// The blocks with this label that are not yet freed.
int suiteLabelledBlocks(int wanted);

// Forgets all blocks so far, so that a new case starts from none.
void suiteForgetBlocks(void);

// The blocks from malloc that are not yet freed.
int suiteLiveBlocks(void);

bool suiteIsLive(const void *block);

// Whether these bytes are still as they came from malloc.
bool suiteIsUnset(const void *bytes, size_t size);

// Says what is wrong with a pointer: "is NULL", "was never set" and so on.
const char *suiteDescribe(const void *pointer);

// Fails unless the pointer is a live block from malloc, of at least this size.
// The name starts a sentence.
void suiteExpectBlock(const char *name, const void *block, size_t size);

// Fails unless the field has this value. The name starts a sentence.
void suiteExpectField(const char *name, const int *field, int wanted);

// More live blocks than this is a slip. Fewer, or one that was overrun, fails.
void suiteExpectLive(int count);

// Makes malloc fail from now on.
void suiteStarve(void);

#endif
