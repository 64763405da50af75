// Tells the user of a failure that does not stop the game.
#ifndef COMMON_WARNING_H
#define COMMON_WARNING_H

#include "common/base/error.h"

// Prints "heading: cause" on standard error, unless it was the last warning.
void warningGive(const char *program, const char *heading, const Error *cause);

// Forgets the last warning if it has this heading, because it is no longer so.
void warningWithdraw(const char *heading);

// Where the last warning is kept, for a screen to show.
const Error *warningLast(void);

#endif
