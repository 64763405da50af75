// Every game that a person has finished, oldest first.
#ifndef COMMON_HISTORY_H
#define COMMON_HISTORY_H

#include "common/storage/history_line.h"

// Start from {0}.
typedef struct {
    HistoryLine *lines;
    size_t count, capacity;
} History;

// Adds a copy of the line.
void historyAdd(History *history, const HistoryLine *line);

// Adds the lines of each game that the history does not have yet.
void historyMerge(History *history, const History *added);

void historyFree(History *history);

// One person's games, oldest first.
typedef struct {
    const HistoryLine **games;
    size_t count;
} Career;

// The caller frees the list of games.
Career careerOf(const History *history, const char *name);

#endif
