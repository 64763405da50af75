// A player's records: named numbers, kept in the program's state folder.
#ifndef COMMON_RECORDS_H
#define COMMON_RECORDS_H

#include "common/storage/store.h"

enum { MAX_RECORDS = 64, RECORD_KEY_SIZE = 32 };

typedef struct {
    char key[RECORD_KEY_SIZE];
    long value;
} Record;

typedef struct {
    Record all[MAX_RECORDS];
    size_t count;
} Records;

typedef enum { RECORD_ADD, RECORD_KEEP_LOWEST } RecordRule;

// Returns 0 for a record that was never set.
long recordsGet(const Records *records, const char *key);

// No file means no records.
bool recordsRead(const Store *store, Records *records, Error *error);

// Changes one record, under a lock, so that two games cannot lose each other's
// results. A damaged file is left as it is.
bool recordsUpdate(const Store *store, const Record *change, RecordRule rule,
                   Error *error);

#endif
