#include "memory/cards/reading.h"

#include <limits.h>

#include "common/base/alloc.h"
#include "common/base/rng.h"

enum {
    FIRST_CAPACITY = 64,
    SLOTS_PER_PAIR = 4, // it has three keys: its own and one for each text
    RANDOM_TRIES = 20,
    CHOICE_STREAM = 0x4C495354, // apart from the seed's other uses
    NEVER_SEEN = INT_MAX / 2,   // more games ago than any that was played
    NO_PAIR = -1
};

// A slot of the hash table. Two texts with one 64-bit key are too rare to
// matter, and would only be kept out of each other's games.
typedef struct Slot {
    uint64_t key;
    int number; // from 1; 0 if the slot is free
    int pair;   // from 1, if it is a pair's key
} Slot;

// The slot that has the key, or the free one where it belongs.
static Slot *slotOf(const PairSet *set, uint64_t key)
{
    size_t last = (size_t)set->capacity * SLOTS_PER_PAIR - 1; // all one bits
    size_t at = (size_t)key & last;
    while (set->slots[at].number != 0 && set->slots[at].key != key) {
        at = (at + 1) & last;
    }
    return &set->slots[at];
}

static void grow(PairSet *set)
{
    Slot *old = set->slots;
    size_t numOld = (size_t)set->capacity * SLOTS_PER_PAIR;
    set->capacity = set->capacity == 0 ? FIRST_CAPACITY : 2 * set->capacity;
    set->pairs = reallocate(set->pairs, (size_t)set->capacity * sizeof(Pair));
    set->slots = allocate((size_t)set->capacity * SLOTS_PER_PAIR * sizeof *old);
    for (size_t i = 0; i < numOld; i++) {
        if (old[i].number != 0) {
            *slotOf(set, old[i].key) = old[i];
        }
    }
    free(old);
}

// A new key gets the next number.
static Slot *addKey(PairSet *set, uint64_t key)
{
    Slot *slot = slotOf(set, key);
    if (slot->number == 0) {
        *slot = (Slot){key, ++set->numKeys, 0};
    }
    return slot;
}

void pairSetFree(PairSet *set)
{
    strbufFree(&set->letters);
    free(set->pairs);
    free(set->slots);
}

bool pairSetAdd(PairSet *set, const char *front, const char *back)
{
    if (set->count == set->capacity) {
        grow(set);
    }
    const char *sides[] = {front, back};
    uint64_t keys[] = {cardTextKey(front), cardTextKey(back)};
    Slot *slot = addKey(set, keys[SIDE_FRONT] + keys[SIDE_BACK]);
    if (slot->pair != 0) {
        return false;
    }
    Pair *pair = &set->pairs[set->count];
    *pair = (Pair){0};
    slot->pair = ++set->count;
    for (int side = 0; side < NUM_OF_SIDES; side++) {
        pair->texts[side] = addKey(set, keys[side])->number;
        pair->starts[side] = set->letters.length;
        strbufAppendBytes(&set->letters, sides[side], strlen(sides[side]) + 1);
    }
    return true;
}

Pair *pairSetFind(const PairSet *set, uint64_t key)
{
    int pair = set->count > 0 ? slotOf(set, key)->pair : 0;
    return pair > 0 ? &set->pairs[pair - 1] : NULL;
}

const char *pairSetText(const PairSet *set, int pair, Side side)
{
    return set->letters.data + set->pairs[pair].starts[side];
}

// What a choice knows of each text.
typedef struct {
    int partners;
    bool barred; // it is on a chosen card, or is a partner of one
} Text;

// The higher this is, the more a pair needs to be dealt.
static int needOf(const Pair *pair, bool wantsMissed)
{
    if (pair->missedBy != 0) {
        return pair->gamesAgo + (wantsMissed ? NEVER_SEEN : -NEVER_SEEN);
    }
    return pair->gamesAgo > 0 ? pair->gamesAgo : NEVER_SEEN;
}

// Picks at random among the free pairs of most need. With no generator, it
// picks the one that will bar the fewest texts.
static int pickFree(const PairSet *set, const Text texts[], Rng *rng,
                    bool wantsMissed)
{
    int best = NO_PAIR;
    int mostNeed = INT_MIN;
    uint64_t lowest = 0;
    for (int i = set->first; i < set->end; i++) {
        const Text *front = &texts[set->pairs[i].texts[SIDE_FRONT]];
        const Text *back = &texts[set->pairs[i].texts[SIDE_BACK]];
        if (front->barred || back->barred) {
            continue;
        }
        int need = rng != NULL ? needOf(&set->pairs[i], wantsMissed) : 0;
        int partners = front->partners + back->partners;
        uint64_t rank = rng != NULL ? rngNext(rng) : (uint64_t)partners;
        if (need > mostNeed || (need == mostNeed && rank < lowest)) {
            best = i;
            mostNeed = need;
            lowest = rank;
        }
        if (lowest == NUM_OF_SIDES) {
            break; // each text has only the other, and no pair can do better
        }
    }
    return best;
}

static void barPartners(const PairSet *set, const Pair *chosen, Text texts[])
{
    int front = chosen->texts[SIDE_FRONT];
    int back = chosen->texts[SIDE_BACK];
    texts[front].barred = texts[back].barred = true;
    bool hasOthers = texts[front].partners > 1 || texts[back].partners > 1;
    for (int i = 0; i < set->count && hasOthers; i++) {
        const int *both = set->pairs[i].texts;
        for (int side = 0; side < NUM_OF_SIDES; side++) {
            if (both[side] == front || both[side] == back) {
                texts[both[1 - side]].barred = true;
            }
        }
    }
}

// Picks until it has enough or none is free, and returns how many it has.
static int pickPairs(const PairSet *set, Rng *rng, int wanted, int picked[])
{
    Text *texts = allocate(((size_t)set->numKeys + 1) * sizeof *texts);
    for (int i = 0; i < set->count; i++) {
        texts[set->pairs[i].texts[SIDE_FRONT]].partners++;
        texts[set->pairs[i].texts[SIDE_BACK]].partners++;
    }
    int count = 0;
    while (count < wanted) {
        int next = pickFree(set, texts, rng, count < wanted / 2);
        if (next == NO_PAIR) {
            break;
        }
        picked[count++] = next;
        barPartners(set, &set->pairs[next], texts);
    }
    free(texts);
    return count;
}

int pairSetMost(const PairSet *set)
{
    int picked[MAX_PAIRS];
    return pickPairs(set, NULL, MAX_PAIRS, picked);
}

void pairSetChoose(const PairSet *set, unsigned seed, int wanted,
                   WordCards *cards)
{
    // In a list full of synonyms, random picks can bar all the rest too soon.
    // The last resort is the choice that pairSetMost counted.
    Rng rng = rngStream(seed, CHOICE_STREAM);
    int picked[MAX_PAIRS];
    int count = 0;
    for (int tries = 0; tries <= RANDOM_TRIES && count < wanted; tries++) {
        count =
            pickPairs(set, tries < RANDOM_TRIES ? &rng : NULL, wanted, picked);
    }
    *cards = (WordCards){.pairs = count};
    for (int i = 0; i < count; i++) {
        for (Side side = SIDE_FRONT; side < NUM_OF_SIDES; side++) {
            snprintf(cards->text[i][side], CARD_TEXT_SIZE, "%s",
                     pairSetText(set, picked[i], side));
        }
    }
}
