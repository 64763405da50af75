#include "heap.h"

#include <stdlib.h>
#include <string.h>

#include "harness.h"

enum { UNSET = 0xBE, FREED = 0xDD, MAX_BLOCKS = 100000, MAX_BYTES = 64 << 20 };

// A sanitizer watches the ends of blocks and freed blocks. Without one, a block
// gets a margin and is never really freed, so that stray writes can be seen.
#ifdef SUITE_SANITIZED
enum { MARGIN = 0 };
#else
enum { MARGIN = 64 };
#endif

typedef struct {
    unsigned char *start;
    size_t size;
    const char *lentAs; // NULL for a block from malloc
    bool freed;
} Block;

static Block blocks[MAX_BLOCKS];
static int numBlocks;
static size_t numBytes;
static bool starved;

static Block *findBlock(const void *start)
{
    for (int i = numBlocks - 1; i >= 0; i--) {
        if (blocks[i].start == start) {
            return &blocks[i];
        }
    }
    return NULL;
}

static bool isFilled(const unsigned char *bytes, size_t size, int pattern)
{
    while (size > 0 && bytes[size - 1] == pattern) {
        size--;
    }
    return size == 0;
}

void *suiteMalloc(size_t size)
{
    if (starved) {
        return NULL;
    }
    EXPECT(numBlocks < MAX_BLOCKS && size <= MAX_BYTES - numBytes,
           "it had asked for more than 64 MB or %d blocks of memory",
           MAX_BLOCKS);
    unsigned char *start = malloc(size + MARGIN);
    EXPECT(start != NULL, "the grader's machine ran out of memory");
    memset(start, UNSET, size + MARGIN);
    blocks[numBlocks++] = (Block){.start = start, .size = size};
    numBytes += size;
    return start;
}

void *suiteCalloc(size_t count, size_t size)
{
    void *block = suiteMalloc(count * size);
    return block == NULL ? NULL : memset(block, 0, count * size);
}

void *suiteRealloc(void *block, size_t size)
{
    if (block == NULL) {
        return suiteMalloc(size);
    }
    const Block *old = findBlock(block);
    if (old == NULL) {
        return realloc(block, size);
    }
    void *moved = suiteMalloc(size);
    if (moved != NULL) {
        memcpy(moved, block, old->size < size ? old->size : size);
        suiteFree(block);
    }
    return moved;
}

void suiteFree(void *block)
{
    Block *known = findBlock(block);
    if (known != NULL) {
        EXPECT(known->lentAs == NULL, "it freed %s, which it must leave alone",
               known->lentAs);
        EXPECT(!known->freed, "it freed the same block twice");
        known->freed = true;
        memset(block, FREED, known->size);
    }
    if (known == NULL || MARGIN == 0) {
        free(block);
    }
}

void *suiteLend(size_t size, const char *description)
{
    void *block = suiteMalloc(size);
    blocks[numBlocks - 1].lentAs = description;
    return block;
}

void suiteForgetBlocks(void)
{
    numBlocks = 0;
    numBytes = 0;
}

int suiteLiveBlocks(void)
{
    int live = 0;
    for (int i = 0; i < numBlocks; i++) {
        live += !blocks[i].freed && blocks[i].lentAs == NULL;
    }
    return live;
}

bool suiteIsLive(const void *block)
{
    const Block *known = findBlock(block);
    return known != NULL && !known->freed && known->lentAs == NULL;
}

bool suiteIsUnset(const void *bytes, size_t size)
{
    return isFilled(bytes, size, UNSET);
}

const char *suiteDescribe(const void *pointer)
{
    const Block *known = findBlock(pointer);
    if (pointer == NULL) {
        return "is NULL";
    }
    if (suiteIsUnset((const void *)&pointer, sizeof pointer)) {
        return "was never set";
    }
    if (isFilled((const void *)&pointer, sizeof pointer, FREED)) {
        return "was read from a node that was already freed";
    }
    if (known != NULL && known->freed) {
        return "points to the freed node";
    }
    return known != NULL ? "points to something else"
                         : "points to memory that is not from malloc";
}

void suiteExpectBlock(const char *name, const void *block, size_t size)
{
    EXPECT(suiteIsLive(block), "%s should be a block from malloc, but it %s",
           name, suiteDescribe(block));
    EXPECT(findBlock(block)->size >= size,
           "%s needs %zu bytes, but malloc was asked for %zu", name, size,
           findBlock(block)->size);
}

void suiteExpectLive(int count)
{
    for (const Block *b = blocks; MARGIN > 0 && b < blocks + numBlocks; b++) {
        EXPECT(isFilled(b->start + b->size, MARGIN, UNSET),
               "it had written past the end of a block");
        EXPECT(!b->freed || isFilled(b->start, b->size, FREED),
               "it had written to memory after freeing it");
    }
    int extra = suiteLiveBlocks() - count;
    EXPECT(extra <= 0,
           "%d %s no longer in use but not freed: that is a memory leak", extra,
           extra == 1 ? "block from malloc is" : "blocks from malloc are");
    EXPECT(extra == 0, "it had freed a block that is still in use");
}

void suiteStarve(void)
{
    suiteDoing("calling it when malloc returns NULL, which calls for exit(0)");
    suiteExpectExit();
    starved = true;
}
