// The frame that all of the games' files share. A file is a title line such as
// "memory save 1", lines of "key value", and "end N", where N counts those
// lines, so that a lost one is noticed. docs/saves.md has the details.
#ifndef COMMON_STORE_H
#define COMMON_STORE_H

#include "common/base/error.h"
#include "common/base/strbuf.h"

typedef struct {
    // NULL stands for the file in the program's state folder that is named
    // after its kind. With no such folder, nothing is read and nothing is kept.
    const char *path;
    const char *program; // "memory"
    const char *kind;    // such as "save" or "history"
} Store;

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
bool storeMayWrite(const char *path, Error *error);

// Replaces a file that the caller has just read, unless it is read-only. Each
// entry ends in '\n'.
bool storeReplace(const Store *store, const StrBuf *entries, Error *error);

// The same, but first checks that any file there is of this kind and version.
bool storeWrite(const Store *store, const StrBuf *entries, Error *error);

// Adds the names of the files in the program's state folder, as fileList does.
bool storeList(const char *program, StrBuf *names, Error *error);

// Sets the error to "FILE, line N: cause", and returns false.
bool storeBlame(const Store *store, long line, const char *cause, Error *error);

#endif
