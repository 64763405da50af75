// What there is to say about a finished game.
#ifndef MEMORY_REVIEW_H
#define MEMORY_REVIEW_H

#include "memory/options.h"
#include "memory/review/par.h"

// Adds each player's turns, pairs, hints and pairs left lying.
void reviewSummary(const Session *session, StrBuf *out);

// Prints the whole review: a line for each turn, and then the verdict.
void reviewPrint(const Session *session);

// Adds the turns of a solo game, beside recall's.
void reviewPar(const Session *session, StrBuf *out);

#endif
