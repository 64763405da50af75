// Remembers what was last chosen on the menu.
#ifndef COMMON_CHOICES_H
#define COMMON_CHOICES_H

#include "common/app/game_type.h"

// Gives each option that was not given its remembered value, if it has one.
// A damaged file gives none.
bool choicesRead(const GameType *type, Options *options, Error *error);

// Remembers the options of the game and the view that were given.
bool choicesWrite(const GameType *type, const Options *options, Error *error);

#endif
