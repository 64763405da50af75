// What the table's menu offers in NEUchre.
#ifndef NEUCHRE_MENU_H
#define NEUCHRE_MENU_H

#include "neuchre/options.h"

extern const NamedGame NAMED_GAMES[];

#endif
