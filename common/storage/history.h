// The history of finished games.
#ifndef COMMON_STORAGE_HISTORY_H
#define COMMON_STORAGE_HISTORY_H

#include "common/base/date.h"
#include "common/input/lines.h"
#include "common/input/options.h"
#include "common/storage/result.h"
#include "common/storage/store.h"

// --- history_line.c: A line of the history, and how it is written.
// docs/saves.md has the format.

enum { TAG_SIZE = 48 };

// One person's part in one game. A tag is one word of ASCII, without quotes.
typedef struct {
    GameId id;
    Date date;
    Result result; // this person is seat 0, and the others follow in turn
    bool aided;
    char variant[TAG_SIZE];   // a tag for the board, or the rules
    char opponents[TAG_SIZE]; // a tag such as "easy" or "human,hard"
    char *details; // a word that only the game understands, such as "25+4-12"
    char name[NAME_SIZE];
    bool onceADay; // a person has only one such game on each date; not stored
} HistoryLine;

// Reads a line of any version. Its details are put in the buffer.
bool historyLineRead(const Entry *entry, HistoryLine *line,
                     char details[LINE_LIMIT]);

// Adds the line in the newest version. Returns false if it could not be read
// again.
bool historyLineWrite(const HistoryLine *line, StrBuf *out);

// --- history.c: Every game that a person has finished, oldest first.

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

// --- history_file.c: The history on disk.

// Reads it into an empty history. A file that cannot be read gives no games.
bool historyRead(const char *program, History *history, Error *error);

// Records those games that are not there yet. Two programs at once cannot lose
// each other's, and a file that cannot be read is left as it is.
bool historyRecord(const char *program, const History *added, Error *error);

#endif
