// The chance of the player to move: that of winning, a tie counting half, if
// both play as master from here. Their lead is in pairs. It can be asked after
// any legal picks, in the middle of a turn too.
#ifndef MEMORY_CHANCE_H
#define MEMORY_CHANCE_H

#include "memory/computer/strategy.h"

double chanceNow(const Knowledge *shown, int lead);

// The same, if they first turn this card. For an unseen card it is the mean
// over all that the card might be.
double chanceOfPick(const Knowledge *shown, int lead, int place);

#endif
