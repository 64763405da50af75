#include "common/storage/history.h"

#include <errno.h>
#include <string.h>

#include "common/os/files.h"

#define HISTORY "history"
#define WAITING_LIST "history.waiting"

static bool readEntry(void *context, const Entry *entry, Error *error)
{
    HistoryLine line;
    char details[LINE_LIMIT];
    if (entry->key == NULL) {
        return true;
    }
    if (!historyLineRead(entry, &line, details)) {
        return errorSet(error, "this is not the entry of a game");
    }
    historyAdd(context, &line);
    return true;
}

static bool readAll(const Store *store, History *history, Error *error)
{
    if (storeRead(store, readEntry, history, error) == STORE_REFUSED) {
        historyFree(history);
        return false;
    }
    return true;
}

bool historyRead(const char *program, History *history, Error *error)
{
    StrBuf path = {0};
    History waiting = {0};
    bool whole =
        !fileStatePath(program, WAITING_LIST, &path) ||
        readAll(&(Store){path.data, program, HISTORY}, &waiting, error);
    Error cause;
    if (!readAll(&(Store){NULL, program, HISTORY}, history, &cause)) {
        *error = cause;
        whole = false;
    }
    historyMerge(history, &waiting);
    historyFree(&waiting);
    strbufFree(&path);
    return whole;
}

// The lock is on a file of its own, since the store's gets replaced.
static int lock(const Store *store, Error *error)
{
    StrBuf path = {0};
    strbufPrintf(&path, "%s.lock", store->path);
    fileMakeFolders(path.data);
    int handle = fileLock(path.data);
    if (handle < 0) {
        errorSet(error, "cannot lock %.600s: %s", path.data, strerror(errno));
    }
    strbufFree(&path);
    return handle;
}

// The lines from `firstNew` on are not in the file yet.
static bool writeAll(const Store *store, const History *history,
                     size_t firstNew, Error *error)
{
    StrBuf entries = {0};
    bool readable = true;
    for (size_t i = 0; i < history->count && readable; i++) {
        const HistoryLine *line = &history->lines[i];
        readable = historyLineWrite(line, &entries) &&
                   (i < firstNew || historyLineIsSound(line));
    }
    bool written =
        readable ? storeWrite(store, &entries, error)
                 : errorSet(error, "the history has no way to write this game");
    strbufFree(&entries);
    return written;
}

// Reads the file into an empty history, and merges the added lines into both.
static bool mergeInto(const Store *store, const History *added,
                      History *history, Error *error)
{
    int handle = lock(store, error);
    bool whole = handle >= 0 && readAll(store, history, error);
    size_t countBefore = history->count;
    historyMerge(history, added);
    bool merged = whole && (history->count == countBefore ||
                            writeAll(store, history, countBefore, error));
    if (handle >= 0) {
        fileUnlock(handle);
    }
    return merged;
}

// Any games that wait go first. Their file stays locked until it is removed.
static bool mergeWithWaiting(const Store *store, const Store *waiting,
                             const History *added, History *history,
                             Error *error)
{
    History all = {0};
    int handle = fileModified(waiting->path) != 0 ? lock(waiting, error) : -1;
    bool takesWaiting = handle >= 0 && readAll(waiting, &all, error);
    historyMerge(&all, added);
    bool merged = mergeInto(store, &all, history, error);
    if (merged && takesWaiting) {
        fileRemove(waiting->path);
    }
    if (handle >= 0) {
        fileUnlock(handle);
    }
    historyFree(&all);
    return merged;
}

Recording historyRecord(const char *program, const History *added,
                        History *history, Error *error)
{
    StrBuf path = {0};
    StrBuf waitingPath = {0};
    if (!fileStatePath(program, HISTORY, &path)) {
        errorSet(error, "no folder to keep it in");
        return NOT_KEPT;
    }
    fileStatePath(program, WAITING_LIST, &waitingPath);
    Store store = {path.data, program, HISTORY};
    Store waiting = {waitingPath.data, program, HISTORY};
    Recording recording = RECORDED;
    if (!mergeWithWaiting(&store, &waiting, added, history, error)) {
        History all = {0};
        bool waits = mergeInto(&waiting, added, &all, &(Error){0});
        recording = waits ? WAITING : NOT_KEPT;
        historyFree(&all);
    }
    strbufFree(&path);
    strbufFree(&waitingPath);
    return recording;
}
