// How long the table leaves things to be looked at.
#ifndef COMMON_PACE_H
#define COMMON_PACE_H

#include "common/input/options.h"
#include "common/os/system.h"

typedef enum { PACE_SLOW, PACE_NORMAL, PACE_FAST, PACE_KEY } Pace;

// By pace.
extern const Choice PACES[];

// What a pause of this length at the normal pace lasts.
Millis paceScale(Pace pace, Millis length);

#endif
