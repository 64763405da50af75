// Plays many games between computers, in constant memory.
#ifndef COMMON_SIMULATION_H
#define COMMON_SIMULATION_H

#include "common/app/game_type.h"

// Plays as many games as --simulate says, and prints "name: value" lines.
// It fails only if the game cannot be dealt.
bool simulate(const GameType *type, Options options, Error *error);

#endif
