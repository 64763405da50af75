#include "common/storage/history.h"

#include <errno.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/os/files.h"

void historyAdd(History *history, const HistoryLine *line)
{
    if (history->count == history->capacity) {
        history->capacity = 2 * (history->capacity + 1);
        history->lines =
            reallocate(history->lines, history->capacity * sizeof *line);
    }
    size_t size = strlen(line->details) + 1;
    HistoryLine *copy = &history->lines[history->count++];
    *copy = *line;
    copy->details = memcpy(allocate(size), line->details, size);
}

void historyMerge(History *history, const History *added)
{
    size_t countBefore = history->count;
    for (size_t i = 0; i < added->count; i++) {
        const HistoryLine *line = &added->lines[i];
        size_t same = 0;
        while (same < countBefore && history->lines[same].id != line->id) {
            same++;
        }
        if (same == countBefore) {
            historyAdd(history, line);
        }
    }
}

void historyFree(History *history)
{
    for (size_t i = 0; i < history->count; i++) {
        free(history->lines[i].details);
    }
    free(history->lines);
    *history = (History){0};
}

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

bool historyRead(const Store *store, History *history, Error *error)
{
    if (storeRead(store, readEntry, history, error) == STORE_REFUSED) {
        historyFree(history);
        return false;
    }
    return true;
}

static bool writeAll(const Store *store, const History *history, Error *error)
{
    StrBuf entries = {0};
    bool readable = true;
    for (size_t i = 0; i < history->count && readable; i++) {
        readable = historyLineWrite(&history->lines[i], &entries);
    }
    bool written =
        readable ? storeWrite(store, &entries, error)
                 : errorSet(error, "the history has no way to write this game");
    strbufFree(&entries);
    return written;
}

// The lock is on a file of its own, since the history gets replaced.
bool historyRecord(const Store *store, const History *added, History *history,
                   Error *error)
{
    StrBuf lockPath = {0};
    strbufPrintf(&lockPath, "%s.lock", store->path);
    fileMakeFolders(store->path);
    int lock = fileLock(lockPath.data);
    bool recorded = false;
    if (lock < 0) {
        errorSet(error, "cannot lock %.600s: %s", lockPath.data,
                 strerror(errno));
    } else {
        recorded = historyRead(store, history, error);
        size_t countBefore = history->count;
        historyMerge(history, added);
        recorded = recorded && (history->count == countBefore ||
                                writeAll(store, history, error));
        fileUnlock(lock);
    }
    strbufFree(&lockPath);
    return recorded;
}
