// What Memory adds to a person's progress: the daily streak, the turns over par
// by week, and the forgetting curve.
#ifndef MEMORY_PROGRESS_H
#define MEMORY_PROGRESS_H

#include "common/app/game_type.h"

void addProgress(Career career, Charting charting, StrBuf *out);

#endif
