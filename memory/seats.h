// Who sits in each seat: their names, a computer's picks and a person's hints.
#ifndef MEMORY_SEATS_H
#define MEMORY_SEATS_H

#include "common/app/players.h"
#include "memory/computer/computer.h"
#include "memory/options.h"

// As playerName has it. It says "You" at a terminal, and aloud.
const char *seatName(const Options *options, int seat);

// "has", or "have" after "You".
const char *seatHas(const Options *options, int seat);

// The name, and a computer's level after it.
const char *seatTitle(const Options *options, int seat);

// The pick of the computer whose turn it is.
Move seatPick(const Game *game, const Options *options);

// Counts a hint, words it, and returns the place that it advises.
int seatHint(Session *session, char sentence[HINT_SIZE]);

#endif
