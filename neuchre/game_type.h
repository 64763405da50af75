// NEUchre, as common/app/ sees it.
#ifndef NEUCHRE_GAME_TYPE_H
#define NEUCHRE_GAME_TYPE_H

#include "common/app/game_type.h"

extern const GameType NEUCHRE;

// --- menu.c: What the table's menu offers.

extern const NamedGame NAMED_GAMES[];

#endif
