// Pairs of texts, and the choice of some of them that make a fair game: no two
// share a text, and no pair of the set joins the cards of two of them. Texts
// that differ only in their capitals count as one.
#ifndef MEMORY_PAIR_SET_H
#define MEMORY_PAIR_SET_H

#include "memory/cards/word_cards.h"

typedef struct PairSet PairSet;

PairSet *pairSetNew(void);
void pairSetFree(PairSet *set);

// Both texts must fit a card. A repeat, either way round, changes nothing.
void pairSetAdd(PairSet *set, const char *front, const char *back);

int pairSetCount(const PairSet *set);

// How many pairs can be chosen with any seed, up to MAX_WORD_PAIRS.
int pairSetMost(const PairSet *set);

// Chooses that many pairs, which must not be more than pairSetMost.
void pairSetChoose(const PairSet *set, unsigned seed, int wanted,
                   WordCards *cards);

#endif
