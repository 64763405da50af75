// What Memory puts in a line of the history.
#ifndef MEMORY_LINE_H
#define MEMORY_LINE_H

#include "common/app/game_type.h"

// What stands for the opponents in a game that has none.
#define SOLO "solo"
#define DAILY "daily"
#define PRACTICE "practice"

// The details are par, or 0, and then the recalls: "25+4-12".
void lineDescribe(const Session *session, int seat, HistoryLine *line,
                  StrBuf *details);

long linePar(const HistoryLine *line);

// Whether it is a solo game without aid, which can fairly be set beside others.
bool lineIsFairSolo(const HistoryLine *line);

bool lineIsDaily(const HistoryLine *line);

#endif
