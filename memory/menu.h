// What the table's menu offers in Memory.
#ifndef MEMORY_MENU_H
#define MEMORY_MENU_H

#include "memory/options.h"

extern const NamedGame NAMED_GAMES[];

#endif
