// The list of a word game's pairs, for its end.
#ifndef MEMORY_RECAP_H
#define MEMORY_RECAP_H

#include "memory/options.h"

// Adds a line for each pair of a finished word game, such as
// "  dog = le chien", under headings. A pair was missed if a person had been
// shown both its cards, and still did not match them. Those come first, from
// the one that was missed most often.
void recapWrite(const Session *session, StrBuf *out);

#endif
