// What there is to say about a finished game.
#ifndef MEMORY_REVIEW_H
#define MEMORY_REVIEW_H

#include "memory/options.h"
#include "memory/review/par.h"

// Adds each player's turns, pairs, and hints; and if asked, the pairs left
// lying.
void reviewSummary(const Session *session, bool listsMisses, StrBuf *out);

// Prints the whole review: the verdict, each turn, the mistakes and the sums.
void reviewPrint(const Session *session);

#endif
