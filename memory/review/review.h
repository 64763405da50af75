// What there is to say about a finished game.
#ifndef MEMORY_REVIEW_H
#define MEMORY_REVIEW_H

#include "memory/options.h"
#include "memory/review/par.h"

// Prints the whole review: the verdict, each turn and the mistakes. Piped, it
// has the lines of figures that scripts read, too.
void reviewPrint(const Session *session);

// Prints only the verdict.
void reviewPrintVerdict(const Session *session);

#endif
