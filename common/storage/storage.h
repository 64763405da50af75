// What the games keep on disk.
#ifndef COMMON_STORAGE_H
#define COMMON_STORAGE_H

#include <stdio.h>

#include "common/base/date.h"
#include "common/base/error.h"
#include "common/base/strbuf.h"
#include "common/input/lines.h"
#include "common/input/options.h"
#include "common/storage/result.h"

// --- store.c: The frame that all of the games' files share. A file is a title
// line such as "memory save 1", lines of "key value", and "end N", where N
// counts those lines, so that a lost one is noticed. docs/saves.md has the
// details.

// No system opens so long a path, so one that is cut short names no other file.
enum { STORE_PATH_SIZE = 4200 };

typedef struct {
    const char *program;        // "memory"
    const char *kind;           // such as "save" or "history"
    bool inStateFolder;         // which is made when a file is first written
    char path[STORE_PATH_SIZE]; // empty if the user has no such folder
} Store;

// The file at this path.
Store storeAt(const char *program, const char *kind, const char *path);

// The file of this name in the program's state folder.
Store storeNamed(const char *program, const char *kind, const char *name);

typedef struct {
    const char *key, *value;
    long line;
} Entry;

// Takes one entry, or says what is wrong with it.
typedef bool EntryReader(void *context, const Entry *entry, Error *error);

typedef enum {
    STORE_READ,
    STORE_ABSENT,    // no file, or an empty one: nothing to lose by writing
    STORE_REFUSED,   // it is damaged, newer, or of another kind
    STORE_UNREADABLE // the system could not read it, so it may hold anything
} StoreStatus;

static inline bool storeFailed(StoreStatus status)
{
    return status == STORE_REFUSED || status == STORE_UNREADABLE;
}

// Hands over each entry; with no reader, checks the title alone. The end line
// goes to `atEnd`, unless that is NULL. If the file was not read, the error
// names it, the line and the cause.
StoreStatus storeRead(const Store *store, EntryReader *reader,
                      EntryReader *atEnd, void *context, Error *error);

// False for a file that is read-only.
bool storeMayWrite(const Store *store, Error *error);

// Replaces the file with these entries, each ending in '\n', unless it is
// read-only. The caller must have read it, to see that nothing will be lost.
bool storeWrite(const Store *store, const StrBuf *entries, Error *error);

// Calls fileLock on a file of this name in the program's state folder. A lock
// needs a file of its own, since the file that it guards gets replaced.
FILE *storeLock(const char *program, const char *name, Error *error);

// Adds the names of the files in the program's state folder, as fileList does.
bool storeList(const char *program, StrBuf *names, Error *error);

// Sets the error to "FILE, line N: cause", and returns false.
bool storeBlame(const Store *store, long line, const char *cause, Error *error);

// --- history.c: Every game that a person has finished, oldest first.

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

// --- history_file.c: The history on disk. docs/saves.md has the format.

// Reads it into an empty history. A file that cannot be read gives no games.
bool historyRead(const char *program, History *history, Error *error);

// Records those games that are not there yet. Two programs at once cannot lose
// each other's, and a file that cannot be read is left as it is.
bool historyRecord(const char *program, const History *added, Error *error);

// --- records.c: The totals that the first release kept, before there was a
// history: named numbers. They are read, and never changed.

enum { MAX_RECORDS = 64, RECORD_KEY_SIZE = 32, NO_RECORD = -1 };

typedef struct {
    char key[RECORD_KEY_SIZE];
    long value;
} Record;

typedef struct {
    Record all[MAX_RECORDS];
    size_t count;
} Records;

long recordsGet(const Records *records, const char *key);

// No file means no records.
bool recordsRead(const Store *store, Records *records, Error *error);

#endif
