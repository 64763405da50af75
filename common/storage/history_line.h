// A line of the history, and how it is written. docs/saves.md has the format.
#ifndef COMMON_HISTORY_LINE_H
#define COMMON_HISTORY_LINE_H

#include "common/base/date.h"
#include "common/input/lines.h"
#include "common/input/options.h"
#include "common/storage/result.h"
#include "common/storage/store.h"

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

#endif
