// The frame that all of the games' files share. A file is a title line such as
// "memory save 1", lines of "key value", and "end N", where N counts those
// lines, so that a lost one is noticed. docs/saves.md has the details.
#ifndef COMMON_STORE_H
#define COMMON_STORE_H

#include "common/base/error.h"
#include "common/base/strbuf.h"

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
    const char *key; // NULL for the end line
    const char *value;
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

// Hands over each entry; with no reader, checks the title alone. Unless the
// file was read, the error names it, the line and the cause.
StoreStatus storeRead(const Store *store, EntryReader *reader, void *context,
                      Error *error);

// False for a file that is read-only.
bool storeMayWrite(const Store *store, Error *error);

// Replaces the file with these entries, each ending in '\n', unless it is
// read-only. The caller must have read it, to see that nothing will be lost.
bool storeWrite(const Store *store, const StrBuf *entries, Error *error);

// Adds the names of the files in the program's state folder, as fileList does.
bool storeList(const char *program, StrBuf *names, Error *error);

// Sets the error to "FILE, line N: cause", and returns false.
bool storeBlame(const Store *store, long line, const char *cause, Error *error);

#endif
