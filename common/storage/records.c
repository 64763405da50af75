#include "common/storage/storage.h"

#include <string.h>

#include "common/base/number.h"

long recordsGet(const Records *records, const char *key)
{
    for (size_t i = 0; i < records->count; i++) {
        if (strcmp(records->all[i].key, key) == 0) {
            return records->all[i].value;
        }
    }
    return NO_RECORD;
}

static bool readEntry(void *context, const Entry *entry, Error *error)
{
    Records *records = context;
    if (records->count == MAX_RECORDS) {
        return errorSet(error, "there are over %d records", MAX_RECORDS);
    }
    if (recordsGet(records, entry->key) != NO_RECORD) {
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
    Error cause;
    records->count = 0;
    if (storeFailed(storeRead(store, readEntry, NULL, records, &cause))) {
        records->count = 0;
        return errorSet(error, "%s", cause.text);
    }
    return true;
}
