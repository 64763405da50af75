#include "common/storage/storage.h"

#include <stdio.h>
#include <string.h>

#include "common/base/number.h"

static const Record *find(const Records *records, const char *key)
{
    for (size_t i = 0; i < records->count; i++) {
        if (strcmp(records->all[i].key, key) == 0) {
            return &records->all[i];
        }
    }
    return NULL;
}

long recordsGet(const Records *records, const char *key)
{
    return find(records, key) != NULL ? find(records, key)->value : 0;
}

static bool readEntry(void *context, const Entry *entry, Error *error)
{
    Records *records = context;
    if (entry->key == NULL) {
        return true;
    }
    if (records->count == MAX_RECORDS) {
        return errorSet(error, "there are over %d records", MAX_RECORDS);
    }
    if (find(records, entry->key) != NULL) {
        return errorSet(error, "%s is given twice", entry->key);
    }
    Record *record = &records->all[records->count++];
    return (snprintf(record->key, RECORD_KEY_SIZE, "%s", entry->key) <
                RECORD_KEY_SIZE &&
            parseNumber(entry->value, COUNT_MAX, &record->value)) ||
           errorSet(error, "a record is a short name and a number");
}

bool recordsRead(const Store *store, Records *records, Error *error)
{
    records->count = 0;
    bool whole = !storeFailed(storeRead(store, readEntry, records, error));
    records->count = whole ? records->count : 0;
    return whole;
}
