// What Memory adds to a person's progress: the daily streak, the turns over par
// by week, and the forgetting curve.
#ifndef MEMORY_STATS_H
#define MEMORY_STATS_H

#include "common/app/game_type.h"

void addProgress(Career career, Charting charting, StrBuf *out);

#endif
