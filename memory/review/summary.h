// The counts that end a piped text game. Scripts read these lines.
#ifndef MEMORY_SUMMARY_H
#define MEMORY_SUMMARY_H

#include "memory/options.h"

// Prints each player's turns, pairs and hints, and the pairs left lying.
void summaryPrint(const Session *session);

#endif
