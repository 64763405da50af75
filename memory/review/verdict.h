// The one sentence that a review opens with: how the game went, and why.
#ifndef MEMORY_VERDICT_H
#define MEMORY_VERDICT_H

#include "memory/options.h"
#include "memory/review/analysis.h"

// Whose mistakes matter: the people's, or everyone's if only computers played.
Bits seatsUnderReview(const Options *options);

// Adds the sentence. docs/review.md says when each is chosen.
void verdictWrite(const Options *options, const Analysis *analysis,
                  StrBuf *out);

#endif
