// Remembers what was chosen on the menu. Each game there has a file, which its
// key names. The file with no key has the seats that a game starts from.
#ifndef COMMON_CHOICES_H
#define COMMON_CHOICES_H

#include "common/app/game_type.h"

// Replaces the options with those of the file, or returns false. It warns of a
// file that is there but cannot be read.
bool choicesRead(const GameType *type, const char *key, Options *options);

// Remembers the options that were given, unless the file cannot be read.
void choicesWrite(const GameType *type, const char *key,
                  const Options *options);

#endif
