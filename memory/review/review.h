// What there is to say about a finished game.
#ifndef MEMORY_REVIEW_H
#define MEMORY_REVIEW_H

#include "memory/options.h"

// Adds each player's turns, pairs, hints and pairs left lying.
void reviewSummary(const Session *session, StrBuf *out);

// Adds the turns of a solo game, beside recall's.
void reviewPar(const Session *session, StrBuf *out);

// The turns that recall needs, alone, on this deal.
int parOf(Deal deal);

// The record of a solo game on that board.
Record soloRecord(int ranks, long turns);

#endif
