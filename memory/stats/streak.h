// Days in a row with a finished daily deal.
#ifndef MEMORY_STREAK_H
#define MEMORY_STREAK_H

#include "common/app/game_type.h"

typedef struct {
    long days, longest;
} Streak;

// A streak lasts through today, even if today's deal has yet to be played.
// Deals of later days do not count until their day comes.
Streak streakOf(Career career, Date today);

#endif
