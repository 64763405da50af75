// --review: finds a finished game, and explains it in text or on the table.
#ifndef MEMORY_REVIEW_COMMAND_H
#define MEMORY_REVIEW_COMMAND_H

#include "common/app/game_type.h"

// A GameType's runCommand.
bool reviewRun(App *app, Status *status);

#endif
