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

// Reads into an empty history. No file means no games, and so does a failure.
bool historyRead(const Store *store, History *history, Error *error);

// Reads the file into an empty history, and merges the added lines into both.
// It holds a lock, so that two programs cannot lose each other's games. A
// damaged file is left as it is.
bool historyRecord(const Store *store, const History *added, History *history,
                   Error *error);

#endif
