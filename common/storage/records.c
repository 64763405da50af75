#include "common/storage/records.h"

#include <errno.h>
#include <string.h>

#include "common/os/files.h"

// Returns the count if there is no such record.
static size_t indexOf(const Records *records, const char *key)
{
    size_t i = 0;
    while (i < records->count && strcmp(records->all[i].key, key) != 0) {
        i++;
    }
    return i;
}

long recordsGet(const Records *records, const char *key)
{
    size_t i = indexOf(records, key);
    return i < records->count ? records->all[i].value : 0;
}

static bool append(Records *records, const Record *record, Problem *problem)
{
    if (records->count == MAX_RECORDS) {
        return problemSet(problem, "there are over %d records", MAX_RECORDS);
    }
    records->all[records->count++] = *record;
    return true;
}

static bool readEntry(void *context, const Entry *entry, Problem *problem)
{
    Records *records = context;
    Record record;
    if (entry->key == NULL) {
        return true;
    }
    if (strlen(entry->key) >= sizeof record.key ||
        !textToNumber(entry->value, RECORD_MAX, &record.value)) {
        return problemSet(problem, "a record is a short name and a number");
    }
    if (indexOf(records, entry->key) < records->count) {
        return problemSet(problem, "%s is given twice", entry->key);
    }
    textFormat(record.key, sizeof record.key, "%s", entry->key);
    return append(records, &record, problem);
}

bool recordsRead(const Store *store, Records *records, Problem *problem)
{
    records->count = 0;
    if (storeRead(store, readEntry, records, problem) == STORE_REFUSED) {
        records->count = 0;
        return false;
    }
    return true;
}

static bool apply(Records *records, const Record *change, RecordRule rule,
                  Problem *problem)
{
    size_t i = indexOf(records, change->key);
    if (i == records->count) {
        return append(records, change, problem);
    }
    long *value = &records->all[i].value;
    if (rule == RECORD_ADD && *value <= RECORD_MAX - change->value) {
        *value += change->value;
    } else if (rule == RECORD_KEEP_LOWEST && change->value < *value) {
        *value = change->value;
    }
    return true;
}

static bool writeAll(const Store *store, const Records *records,
                     Problem *problem)
{
    Text entries = {0};
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->all[i];
        textAdd(&entries, "%s %ld\n", record->key, record->value);
    }
    bool written = storeWrite(store, &entries, problem);
    textFree(&entries);
    return written;
}

// The lock is on a file of its own, since the records file gets replaced.
bool recordsUpdate(const Store *store, const Record *change, RecordRule rule,
                   Problem *problem)
{
    Text lockPath = {0};
    textAdd(&lockPath, "%s.lock", store->path);
    int lock = fileLock(lockPath.data);
    bool updated = false;
    if (lock < 0) {
        problemSet(problem, "cannot lock %.600s: %s", lockPath.data,
                   strerror(errno));
    } else {
        Records records;
        updated = recordsRead(store, &records, problem) &&
                  apply(&records, change, rule, problem) &&
                  writeAll(store, &records, problem);
        fileUnlock(lock);
    }
    textFree(&lockPath);
    return updated;
}
