#include "memory/last_list.h"

#include "common/os/files.h"
#include "common/storage/store.h"

#define KIND "list"

void lastListKeep(const Options *options)
{
    StrBuf path = {0};
    if (fileStatePath(PROGRAM, KIND, &path)) {
        StrBuf entry = {0};
        optionWrite(options, optionFind(options, "cards"), &entry);
        fileMakeFolders(path.data);
        storeWrite(&(Store){path.data, PROGRAM, KIND}, &entry, &(Error){0});
        strbufFree(&entry);
    }
    strbufFree(&path);
}

static bool readEntry(void *options, const Entry *entry, Error *error)
{
    return entry->key == NULL ||
           optionRead(options, entry->key, entry->value, error);
}

bool lastListRecall(Options *options)
{
    StrBuf path = {0};
    Options last = optionsDefault(options->specs);
    bool found = fileStatePath(PROGRAM, KIND, &path) &&
                 storeRead(&(Store){path.data, PROGRAM, KIND}, readEntry, &last,
                           &(Error){0}) == STORE_READ &&
                 last.of[OPT_CARDS].number == CARDS_FILE;
    strbufFree(&path);
    if (found) {
        options->of[OPT_CARDS] = last.of[OPT_CARDS];
    }
    return found;
}
