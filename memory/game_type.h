// Memory, as common/app/ sees it.
#ifndef MEMORY_GAME_TYPE_H
#define MEMORY_GAME_TYPE_H

#include "common/app/game_type.h"

extern const GameType MEMORY;

// --- menu.c: What the table's menu offers.

extern const NamedGame NAMED_GAMES[];

#endif
