#include "common/storage/records.h"
#include "tests/fuzz/fuzz.h"

// A file that can be read keeps every record through an update.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Store store = {asFile(data, size), "memory", "records"};
    Records before;
    Records after;
    Error error;
    bool readable = recordsRead(&store, &before, &error);
    if (recordsUpdate(&store, &(Record){"x", 0}, RECORD_ADD, &error)) {
        require(readable && recordsRead(&store, &after, &error));
        for (size_t i = 0; i < before.count; i++) {
            require(recordsGet(&after, before.all[i].key) ==
                    before.all[i].value);
        }
    }
    return 0;
}
