#include "common/storage/records.h"

#include <errno.h>
#include <string.h>

#include "common/base/number.h"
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

static bool append(Records *records, const Record *record, Error *error)
{
    if (records->count == MAX_RECORDS) {
        return errorSet(error, "there are over %d records", MAX_RECORDS);
    }
    records->all[records->count++] = *record;
    return true;
}

static bool readEntry(void *context, const Entry *entry, Error *error)
{
    Records *records = context;
    Record record;
    if (entry->key == NULL) {
        return true;
    }
    if (strlen(entry->key) >= sizeof record.key ||
        !parseNumber(entry->value, COUNT_MAX, &record.value)) {
        return errorSet(error, "a record is a short name and a number");
    }
    if (indexOf(records, entry->key) < records->count) {
        return errorSet(error, "%s is given twice", entry->key);
    }
    snprintf(record.key, sizeof record.key, "%s", entry->key);
    return append(records, &record, error);
}

bool recordsRead(const Store *store, Records *records, Error *error)
{
    records->count = 0;
    if (storeRead(store, readEntry, records, error) == STORE_REFUSED) {
        records->count = 0;
        return false;
    }
    return true;
}

static bool apply(Records *records, const Record *change, RecordRule rule,
                  Error *error)
{
    size_t i = indexOf(records, change->key);
    if (i == records->count) {
        return append(records, change, error);
    }
    long *value = &records->all[i].value;
    if (rule == RECORD_ADD && *value <= COUNT_MAX - change->value) {
        *value += change->value;
    } else if (rule == RECORD_KEEP_LOWEST && change->value < *value) {
        *value = change->value;
    }
    return true;
}

static bool writeAll(const Store *store, const Records *records, Error *error)
{
    StrBuf entries = {0};
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->all[i];
        strbufPrintf(&entries, "%s %ld\n", record->key, record->value);
    }
    bool written = storeWrite(store, &entries, error);
    strbufFree(&entries);
    return written;
}

// The lock is on a file of its own, since the records file gets replaced.
bool recordsUpdate(const Store *store, const Record *change, RecordRule rule,
                   Error *error)
{
    StrBuf lockPath = {0};
    strbufPrintf(&lockPath, "%s.lock", store->path);
    fileMakeFolders(store->path);
    int lock = fileLock(lockPath.data);
    bool updated = false;
    if (lock < 0) {
        errorSet(error, "cannot lock %.600s: %s", lockPath.data,
                 strerror(errno));
    } else {
        Records records;
        updated = recordsRead(store, &records, error) &&
                  apply(&records, change, rule, error) &&
                  writeAll(store, &records, error);
        fileUnlock(lock);
    }
    strbufFree(&lockPath);
    return updated;
}
