// What Memory adds to the history and to --stats.
#ifndef MEMORY_STATS_H
#define MEMORY_STATS_H

#include "memory/review/review.h"

// --- forgetting.c: What the history's recalls say about a player.

// Adds the forgetting curve of the last 30 days, what it shows, and the level
// to try for an even game.
void forgettingAdd(Career career, const Options *view, StrBuf *out);

// --- line.c: What Memory puts in a line of the history.

// What stands for the opponents in a game that has none.
#define SOLO "solo"
#define DAILY "daily"
#define PRACTICE "practice"

// The details are par, or 0, and then the recalls: "25+4-12". "+4" is a shown
// mate that was found after 4 picks, and "-12" one that was missed after 12.
void lineDescribe(const Session *session, int seat, HistoryLine *line,
                  StrBuf *details);

long linePar(const HistoryLine *line);

// Whether it is a solo game without aid, which can fairly be set beside others.
bool lineIsFairSolo(const HistoryLine *line);

bool lineIsDaily(const HistoryLine *line);

// --- stats.c: What Memory adds to a person's progress: the solo games and
// their bests, the daily streak, and the turns over par by week.

// Days in a row with a finished daily deal.
typedef struct {
    int days, longest;
} Streak;

// A streak lasts through today, even if today's deal has yet to be played.
// Deals of later days do not count until their day comes.
Streak streakOf(Career career);

// Adds a bar of a chart. The share is from 0 to 1; any less draws nothing.
void statsAddBar(double share, const Options *view, StrBuf *out);

// The functions of a StatsType.
void statsAddAlone(const HistoryLine *game, StrBuf *out);
void statsAddBests(Career career, StrBuf *out);
void statsAddCharts(Career career, const Options *view, StrBuf *out);
void statsAddEarlierBests(const Records *records, StrBuf *out);

#endif
