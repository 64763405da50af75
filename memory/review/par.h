// Par, the yardstick of a solo game.
#ifndef MEMORY_PAR_H
#define MEMORY_PAR_H

#include "memory/game.h"

// The turns that recall needs, alone, on this deal.
int parOf(Deal deal);

#endif
