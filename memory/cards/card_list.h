// A list of pairs to deal word games from: a user's file, or one built in.
#ifndef MEMORY_CARD_LIST_H
#define MEMORY_CARD_LIST_H

#include "common/base/error.h"
#include "memory/cards/word_cards.h"

typedef struct CardList CardList;

// Opens "letters", "sums" or the file of that name. A list that opens has at
// least MIN_WORD_PAIRS to deal. Otherwise it returns NULL, and the error names
// the file and the cause.
CardList *cardListOpen(const char *name, Error *error);
void cardListFree(CardList *list);

// What to tell the user about rows that were left out, or NULL if nothing.
// It quotes the file's name, so print it with errorPrint.
const Error *cardListNote(const CardList *list);

// The largest game that the list allows, whatever the seed: an even number of
// pairs from MIN_WORD_PAIRS to MAX_WORD_PAIRS.
int cardListMostPairs(const CardList *list);

// Chooses that many pairs by the seed. No two cards have the same text, and the
// list gives no card a second partner among them. It fails only if asked for
// more than cardListMostPairs.
bool cardListDeal(const CardList *list, unsigned seed, int pairs,
                  WordCards *cards, Error *error);

#endif
