#include "memory/last_list.h"

#include "common/storage/store.h"

static const Store LIST = {NULL, PROGRAM, "list"};

void lastListKeep(const Options *options)
{
    StrBuf entry = {0};
    optionWrite(options, optionFind(options, "cards"), &entry);
    storeWrite(&LIST, &entry, &(Error){0});
    strbufFree(&entry);
}

static bool readEntry(void *options, const Entry *entry, Error *error)
{
    return entry->key == NULL ||
           optionRead(options, entry->key, entry->value, error);
}

bool lastListRecall(Options *options)
{
    Options last = optionsDefault(options->specs);
    bool found =
        storeRead(&LIST, readEntry, &last, &(Error){0}) == STORE_READ &&
        last.of[OPT_CARDS].number == CARDS_FILE;
    if (found) {
        options->of[OPT_CARDS] = last.of[OPT_CARDS];
    }
    return found;
}
