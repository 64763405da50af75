#include "common/storage/storage.h"

#include "common/os/files.h"

#define HISTORY "history"
#define LOCK "history.lock"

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

// Reads the file into an empty history. Only a failure changes the error.
static bool readFile(const Store *file, History *history, Error *error)
{
    Error cause;
    bool whole = !storeFailed(storeRead(file, readEntry, history, &cause));
    if (!whole) {
        *error = cause;
        historyFree(history);
    }
    return whole;
}

bool historyRead(const char *program, History *history, Error *error)
{
    Store file = storeNamed(program, HISTORY, HISTORY);
    Store waitingFile = storeNamed(program, HISTORY, WAITING);
    History waiting = {0};
    bool whole = readFile(&waitingFile, &waiting, error);
    whole &= readFile(&file, history, error);
    historyMerge(history, &waiting);
    historyFree(&waiting);
    return whole;
}

static bool writeFile(const Store *file, const History *history, Error *error)
{
    StrBuf entries = {0};
    bool written = true;
    for (size_t i = 0; i < history->count && written; i++) {
        written = historyLineWrite(&history->lines[i], &entries) ||
                  errorSet(error, "the history has no way to write this game");
    }
    written = written && storeWrite(file, &entries, error);
    strbufFree(&entries);
    return written;
}

bool historyRecord(const char *program, const History *added, Error *error)
{
    Store file = storeNamed(program, HISTORY, HISTORY);
    Store waitingFile = storeNamed(program, HISTORY, WAITING);
    int lock = storeLock(program, LOCK, error);
    if (lock < 0) {
        return false;
    }
    History all = {0};
    History waiting = {0};
    bool kept = readFile(&file, &all, error);
    size_t countBefore = all.count;
    readFile(&waitingFile, &waiting, &(Error){0}); // if that fails, it stays
    historyMerge(&all, &waiting);
    historyMerge(&all, added);
    kept = kept && (all.count == countBefore || writeFile(&file, &all, error));
    if (kept && waiting.count > 0) {
        fileRemove(waitingFile.path);
    }
    fileUnlock(lock);
    historyFree(&waiting);
    historyFree(&all);
    return kept;
}
