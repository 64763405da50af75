// Keeps track of every block that a check or the code under test allocates.
// New blocks are filled with a pattern, so that a field left unset shows.
#ifndef SUITE_HEAP_H
#define SUITE_HEAP_H

#include "harness.h"

// Allocates an input that the code under test must not free. The description,
// such as "a card", is for the failure if it does.
void *suiteLend(size_t size, const char *description);

typedef struct {
    int live;        // the blocks from malloc that are not yet freed
    int watched;     // those of them that were made while isWatching was set
    bool isWatching; // a check may set this
} SuiteHeap;

extern SuiteHeap suiteHeap;

// Forgets all blocks so far, so that a new case starts from none.
void suiteForgetBlocks(void);

bool suiteIsLive(const void *block); // from malloc, and not yet freed
bool suiteIsLent(const void *block);

// Whether these bytes are still as they came from malloc.
bool suiteIsUnset(const void *bytes, size_t size);

// Says what is wrong with a pointer: "is NULL", "was never set" and so on.
const char *suiteDescribe(const void *pointer);

// The next four fail the check unless all is well. The name starts a sentence.

// The block must be from malloc, not yet freed, and of at least this size.
void suiteExpectBlock(const char *name, const void *block, size_t size);

// The link must point to such a block, which is node `number` of a list.
void suiteExpectNode(const char *name, const void *link, size_t size,
                     int number, int count);

// The link must be `wanted`: NULL, or the node that `target` describes.
void suiteExpectLink(const char *name, const void *link, const void *wanted,
                     const char *target);

void suiteExpectField(const char *name, const int *field, int wanted);

// This many blocks should not yet be freed. More is a leak, which is a slip.
// The check fails if there are fewer, or if one was written past its end.
void suiteExpectLive(int count);

// Makes malloc fail from now on. The only way to pass is then to call exit(0).
void suiteStarve(void);

#endif
