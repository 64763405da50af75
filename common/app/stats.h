// The history in words. No line of a chart is over 40 columns.
#ifndef COMMON_STATS_H
#define COMMON_STATS_H

#include "common/app/game_type.h"

// Adds each person's progress, the most recent player first. Returns false if a
// file is damaged; whatever could be read is still added.
bool statsAll(const Session *session, Charting charting, StrBuf *out,
              Error *error);

// The same for the totals alone, of the people in a game that has just ended.
bool statsStanding(const Session *session, StrBuf *out, Error *error);

#endif
