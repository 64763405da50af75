// The totals that the first release kept, before there was a history: named
// numbers. They are read, and never changed.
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

// Returns 0 for a record that was never set.
long recordsGet(const Records *records, const char *key);

// No file means no records.
bool recordsRead(const Store *store, Records *records, Error *error);

#endif
