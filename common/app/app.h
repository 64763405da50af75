// Runs a game's program, from its command line to its exit status.
#ifndef COMMON_APP_H
#define COMMON_APP_H

#include "common/app/game_type.h"

int appMain(const GameType *type, int argc, char *argv[]);

#endif
