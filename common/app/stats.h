// The history in words. No line of a chart is over 40 columns.
#ifndef COMMON_STATS_H
#define COMMON_STATS_H

#include "common/app/game_type.h"

// Adds each person's progress, the most recent player first. Returns false if a
// file is damaged; whatever could be read is still added.
bool statsAll(const Session *session, Charting charting, StrBuf *out,
              Error *error);

// Adds the totals alone, of the people in a game that has just ended.
void statsStanding(const Session *session, const History *history, StrBuf *out);

#endif
