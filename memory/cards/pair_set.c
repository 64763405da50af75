#include "memory/cards/reading.h"

#include <limits.h>

#include "common/base/alloc.h"

enum {
    PLACES_PER_PAIR = 6, // its key and its texts' keys leave half of them free
    RANDOM_TRIES = 20,
    AGES = INT_MAX / 2 // more than any pair's lastSeen
};

// What is known of a text, or of a pair. Two texts with one 64-bit key are too
// rare to matter, and would only be kept out of each other's games.
typedef struct Slot {
    uint64_t key;
    Pair *pair;   // if it is a pair's key
    int partners; // how many pairs have the text
    bool barred;  // the text is on a chosen card, or is a partner of one
} Slot;

PairSet pairSetMake(size_t room)
{
    size_t numPlaces = (room + 1) * PLACES_PER_PAIR;
    return (PairSet){.pairs = allocate((room + 1) * sizeof(Pair)),
                     .slots = allocate(numPlaces / 2 * sizeof(Slot)),
                     .places = allocate(numPlaces * sizeof(int)),
                     .numPlaces = numPlaces};
}

void pairSetFree(PairSet *set)
{
    free(set->pairs);
    free(set->slots);
    free(set->places);
}

// The place that has the number of the key's slot, or the free one where it
// belongs. A free place has 0, and slot 0 stays empty.
static int *placeOfKey(const PairSet *set, uint64_t key)
{
    size_t at = (size_t)(key % set->numPlaces);
    while (set->places[at] != 0 && set->slots[set->places[at]].key != key) {
        at = (at + 1) % set->numPlaces;
    }
    return &set->places[at];
}

// A new key gets the next slot.
static Slot *slotOf(PairSet *set, uint64_t key)
{
    int *place = placeOfKey(set, key);
    if (*place == 0) {
        *place = ++set->numSlots;
        set->slots[*place].key = key;
    }
    return &set->slots[*place];
}

Pair *pairSetAdd(PairSet *set, const char *front, const char *back)
{
    Slot *sides[] = {slotOf(set, cardTextKey(front)),
                     slotOf(set, cardTextKey(back))};
    Slot *own = slotOf(set, sides[SIDE_FRONT]->key + sides[SIDE_BACK]->key);
    if (own->pair != NULL) {
        return NULL;
    }
    sides[SIDE_FRONT]->partners++;
    sides[SIDE_BACK]->partners++;
    own->pair = &set->pairs[set->count++];
    *own->pair = (Pair){{front, back}, {sides[0], sides[1]}, .key = own->key};
    return own->pair;
}

Pair *pairSetFind(const PairSet *set, uint64_t key)
{
    return set->slots[*placeOfKey(set, key)].pair;
}

// Picks at random among the free pairs that are due soonest. With no generator,
// it picks the one that will bar the fewest texts.
static const Pair *pickFree(const PairSet *set, Rng *rng, bool wantsMissed)
{
    const Pair *best = NULL;
    long soonest = LONG_MAX;
    uint64_t lowest = 0;
    for (int i = set->first; i < set->end; i++) {
        const Pair *pair = &set->pairs[i];
        const Slot *front = pair->slots[SIDE_FRONT];
        const Slot *back = pair->slots[SIDE_BACK];
        if (front->barred || back->barred) {
            continue;
        }
        long due = pair->lastSeen + pair->missed * (wantsMissed ? -AGES : AGES);
        due = rng != NULL ? due : front->partners + back->partners;
        uint64_t rank = rng != NULL ? rngNext(rng) : 0;
        if (due < soonest || (due == soonest && rank < lowest)) {
            best = pair;
            soonest = due;
            lowest = rank;
        }
        if (rng == NULL && due == NUM_OF_SIDES) {
            break; // each text has only the other, and no pair can do better
        }
    }
    return best;
}

// Picks until it has enough or none is free, and returns how many it has.
static int pickPairs(const PairSet *set, Rng *rng, int wanted,
                     const Pair *chosen[])
{
    for (int i = 1; i <= set->numSlots; i++) {
        set->slots[i].barred = false;
    }
    for (int count = 0; count < wanted; count++) {
        chosen[count] = pickFree(set, rng, count < wanted / 2);
        if (chosen[count] == NULL) {
            return count;
        }
        Slot *const *taken = chosen[count]->slots;
        taken[0]->barred = taken[1]->barred = true;
        bool hasOthers = taken[0]->partners > 1 || taken[1]->partners > 1;
        for (int i = 0; i < set->count && hasOthers; i++) {
            Slot *const *both = set->pairs[i].slots;
            if (both[0] == taken[0] || both[0] == taken[1] ||
                both[1] == taken[0] || both[1] == taken[1]) {
                both[0]->barred = both[1]->barred = true;
            }
        }
    }
    return wanted;
}

// In a list full of synonyms, random picks can bar all the rest too soon.
int pairSetChoose(const PairSet *set, Rng *rng, int wanted,
                  const Pair *chosen[])
{
    for (int tries = 0; tries < RANDOM_TRIES && rng != NULL; tries++) {
        if (pickPairs(set, rng, wanted, chosen) == wanted) {
            return wanted;
        }
    }
    return pickPairs(set, NULL, wanted, chosen);
}
