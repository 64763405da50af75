#include "common/storage/records.h"

#include <stdio.h>
#include <string.h>

#include "common/base/number.h"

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
    if (records->count == MAX_RECORDS) {
        return errorSet(error, "there are over %d records", MAX_RECORDS);
    }
    records->all[records->count++] = record;
    return true;
}

bool recordsRead(const Store *store, Records *records, Error *error)
{
    records->count = 0;
    if (storeFailed(storeRead(store, readEntry, records, error))) {
        records->count = 0;
        return false;
    }
    return true;
}
