// What Memory adds to a person's progress: the solo games and their bests, the
// daily streak, the turns over par by week, and the forgetting curve.
#ifndef MEMORY_STATS_H
#define MEMORY_STATS_H

#include "common/app/game_type.h"

// The functions of a StatsType.
void statsAddAlone(const HistoryLine *game, StrBuf *out);
void statsAddBests(Career career, StrBuf *out);
void statsAddCharts(Career career, Charting charting, StrBuf *out);
void statsAddEarlierBests(const Records *records, StrBuf *out);

#endif
