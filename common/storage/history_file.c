#include "common/storage/history.h"

#include <errno.h>
#include <string.h>

#include "common/os/files.h"

#define HISTORY "history"
#define LOCK "history.lock" // a file of its own, since the history is replaced

// Release 1.2 kept results here while the history could not take them.
#define WAITING "history.waiting"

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

// Reads the file of this name into an empty history.
static bool readFile(const char *program, const char *name, History *history,
                     Error *error)
{
    StrBuf path = {0};
    bool whole = !fileStatePath(program, name, &path) ||
                 !storeFailed(storeRead(&(Store){path.data, program, HISTORY},
                                        readEntry, history, error));
    if (!whole) {
        historyFree(history);
    }
    strbufFree(&path);
    return whole;
}

bool historyRead(const char *program, History *history, Error *error)
{
    History waiting = {0};
    bool whole = readFile(program, WAITING, &waiting, error);
    whole = readFile(program, HISTORY, history, error) && whole;
    historyMerge(history, &waiting);
    historyFree(&waiting);
    return whole;
}

static bool writeFile(const char *program, const History *history, Error *error)
{
    StrBuf path = {0};
    StrBuf entries = {0};
    fileStatePath(program, HISTORY, &path);
    bool written = true;
    for (size_t i = 0; i < history->count && written; i++) {
        written = historyLineWrite(&history->lines[i], &entries) ||
                  errorSet(error, "the history has no way to write this game");
    }
    written = written && storeReplace(&(Store){path.data, program, HISTORY},
                                      &entries, error);
    strbufFree(&entries);
    strbufFree(&path);
    return written;
}

// The caller holds the lock.
static bool addToFile(const char *program, const History *added, Error *error)
{
    History all = {0};
    History waiting = {0};
    StrBuf waitingPath = {0};
    bool kept = readFile(program, HISTORY, &all, error);
    size_t countBefore = all.count;
    readFile(program, WAITING, &waiting, &(Error){0}); // or else it stays
    historyMerge(&all, &waiting);
    historyMerge(&all, added);
    kept =
        kept && (all.count == countBefore || writeFile(program, &all, error));
    if (kept && waiting.count > 0) {
        fileStatePath(program, WAITING, &waitingPath);
        fileRemove(waitingPath.data);
    }
    strbufFree(&waitingPath);
    historyFree(&waiting);
    historyFree(&all);
    return kept;
}

bool historyRecord(const char *program, const History *added, Error *error)
{
    StrBuf path = {0};
    if (!fileStatePath(program, LOCK, &path)) {
        return errorSet(error, "no folder to keep it in");
    }
    fileMakeFolders(path.data);
    int lock = fileLock(path.data);
    bool kept = lock >= 0 ? addToFile(program, added, error)
                          : errorSet(error, "cannot lock %.600s: %s", path.data,
                                     strerror(errno));
    if (lock >= 0) {
        fileUnlock(lock);
    }
    strbufFree(&path);
    return kept;
}
