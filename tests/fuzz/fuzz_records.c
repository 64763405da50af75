#include "common/storage/storage.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Store store = storeAt("memory", "records", asFile(data, size));
    Records records;
    Error error;
    require(recordsRead(&store, &records, &error) || records.count == 0);
    for (size_t i = 0; i < records.count; i++) {
        require(recordsGet(&records, records.all[i].key) ==
                records.all[i].value);
    }
    return 0;
}
