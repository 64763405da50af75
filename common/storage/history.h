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
    char *details; // numbers that only the game understands, such as "25+4-12"
    char name[NAME_SIZE];
} HistoryLine;

// Reads a line of any version. Its details are put in the buffer.
bool historyLineRead(const Entry *entry, HistoryLine *line,
                     char details[LINE_LIMIT]);

// Adds the line in the newest version. Returns false if it is too long to read.
bool historyLineWrite(const HistoryLine *line, StrBuf *out);

// Whether its words could be read again, once they were written.
bool historyLineIsSound(const HistoryLine *line);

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

// --- history_file.c: The history on disk. Results that its file cannot take
// wait in another.

// Reads both files into an empty history. A damaged one gives no games.
bool historyRead(const char *program, History *history, Error *error);

typedef enum { RECORDED, WAITING, NOT_KEPT } Recording;

// Records those games that are not there yet, and leaves all the games in the
// empty history. Two programs at once cannot lose each other's, and a damaged
// file is left as it is. Unless they are RECORDED, the error says why.
Recording historyRecord(const char *program, const History *added,
                        History *history, Error *error);

#endif
