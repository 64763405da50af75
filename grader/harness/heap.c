// Keeps track of every block of memory.
#include "attempt.h"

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
    bool isWatched;
    bool freed;
} Block;

static Block blocks[MAX_BLOCKS];
static int numBlocks;
static size_t numBytes;
SuiteHeap suiteHeap;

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
    if (suiteNow->isStarved) {
        return NULL;
    }
    EXPECT(numBlocks < MAX_BLOCKS && size <= MAX_BYTES - numBytes,
           "Yours asked malloc for more than 64 MB, or more than 100,000 "
           "times%s. Look for a loop that never ends.",
           suiteHere());
    // NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): 0 may be asked
    unsigned char *start = malloc(size + MARGIN);
    REQUIRE(start != NULL);
    memset(start, UNSET, size + MARGIN);
    blocks[numBlocks++] = (Block){
        .start = start, .size = size, .isWatched = suiteHeap.isWatching};
    suiteHeap.live++;
    suiteHeap.watched += suiteHeap.isWatching;
    numBytes += size;
    return start;
}

void *suiteCalloc(size_t count, size_t size)
{
    bool isHuge = size > 0 && count > MAX_BYTES / size;
    void *block = suiteMalloc(isHuge ? SIZE_MAX : count * size);
    return block == NULL ? NULL : memset(block, 0, count * size);
}

void *suiteRealloc(void *block, size_t size)
{
    const Block *old = findBlock(block);
    if (old == NULL) {
        return block == NULL ? suiteMalloc(size) : realloc(block, size);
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
        EXPECT(known->lentAs == NULL, "It should not free %s, but it did%s.",
               known->lentAs, suiteHere());
        EXPECT(!known->freed, "Yours freed the same memory twice%s.",
               suiteHere());
        known->freed = true;
        suiteHeap.live--;
        suiteHeap.watched -= known->isWatched;
        memset(block, FREED, known->size);
    } else if (block != NULL) { // it may be from strdup or getline
        SUITE_FIND(isFromMalloc, __sanitizer_get_ownership);
        EXPECT(isFromMalloc == NULL || isFromMalloc(block),
               "Yours freed something that did not come from malloc%s.",
               suiteHere());
    }
    if (known == NULL || MARGIN == 0) {
        free(block);
    }
}

void *suiteLend(size_t size, const char *description)
{
    void *block = suiteMalloc(size);
    blocks[numBlocks - 1].lentAs = description;
    suiteHeap.live--;
    return block;
}

void suiteForgetBlocks(void)
{
    numBlocks = suiteHeap.live = suiteHeap.watched = 0;
    numBytes = 0;
}

bool suiteIsLive(const void *block)
{
    const Block *known = findBlock(block);
    return known != NULL && !known->freed && known->lentAs == NULL;
}

bool suiteIsLent(const void *block)
{
    const Block *known = findBlock(block);
    return known != NULL && known->lentAs != NULL;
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
        return "was read from memory that was already freed";
    }
    if (known == NULL) {
        return "is an address that malloc never gave";
    }
    return known->freed ? "points to memory that was freed"
                        : "points to something else";
}

void suiteExpectLink(const char *name, const void *link, const void *wanted,
                     const char *target)
{
    const char *node =
        wanted == NULL ? "points to a node" : "points to another node";
    EXPECT(link == wanted, "%s should now %s %s, but it %s.", name,
           wanted == NULL ? "be" : "point to", wanted == NULL ? "NULL" : target,
           suiteIsLive(link) ? node : suiteDescribe(link));
}

void suiteExpectNode(const char *name, const void *link, size_t size,
                     int number, int count)
{
    EXPECT(suiteIsLive(link),
           "%s should now point to node %d of %d, but it %s.", name, number,
           count, suiteDescribe(link));
    suiteExpectBlock("A node", link, size);
}

void suiteExpectBlock(const char *name, const void *block, size_t size)
{
    EXPECT(suiteIsLive(block), "%s should come from malloc, but it %s.", name,
           suiteDescribe(block));
    EXPECT(findBlock(block)->size >= size,
           "%s needs %zu bytes, but malloc was asked for only %zu.", name, size,
           findBlock(block)->size);
}

void suiteExpectField(const char *name, const int *field, int wanted)
{
    EXPECT(!suiteIsUnset(field, sizeof *field),
           "%s should be %d, but it was never set.", name, wanted);
    EXPECT(*field == wanted, "%s should be %d, but it is %d.", name, wanted,
           *field);
}

void suiteExpectLive(int count)
{
    for (const Block *b = blocks; MARGIN > 0 && b < blocks + numBlocks; b++) {
        EXPECT(isFilled(b->start + b->size, MARGIN, UNSET),
               "Yours wrote past the end of a block from malloc.");
        EXPECT(!b->freed || isFilled(b->start, b->size, FREED),
               "Yours wrote to memory after freeing it.");
    }
    int extra = suiteHeap.live - count;
    EXPECT(extra >= 0, "Yours freed memory that is still in use.");
    if (extra > 0) {
        suiteSlip("It should free what is no longer used, but it never freed "
                  "%d block%s from malloc. That is a memory leak.",
                  extra, extra == 1 ? "" : "s");
    }
}

void suiteStarve(void)
{
    suiteDoing("When malloc fails, call exit(0).");
    suiteNow->isStarved = true;
}
