#include "common/app/choices.h"

#include "common/app/warning.h"
#include "common/os/files.h"

#define WARNING "Choices not remembered"

static bool readEntry(void *options, const Entry *entry, Error *error)
{
    return entry->key == NULL ||
           optionRead(options, entry->key, entry->value, error);
}

// The caller frees the path, which is left empty if there is no state folder.
static StoreStatus load(const GameType *type, const char *key, Options *kept,
                        StrBuf *path)
{
    Error cause;
    if (fileStatePath(type->name, "choices", path) && key != NULL) {
        strbufPrintf(path, "-%s", key);
    }
    *kept = optionsDefault(type->options);
    StoreStatus status = storeRead(&(Store){path->data, type->name, "choices"},
                                   readEntry, kept, &cause);
    if (storeFailed(status)) {
        warningGive(type->name, WARNING, &cause);
    }
    return status;
}

bool choicesRead(const GameType *type, const char *key, Options *options)
{
    StrBuf path = {0};
    Options kept;
    bool found = load(type, key, &kept, &path) == STORE_READ;
    if (found) {
        *options = kept;
    }
    strbufFree(&path);
    return found;
}

void choicesWrite(const GameType *type, const char *key, const Options *options)
{
    StrBuf entries = {0};
    strbufAppend(&entries, "");
    for (const OptionSpec *spec = options->specs; spec->name; spec++) {
        // A number below the option's least means "none", which is the default.
        const OptionValue *value = &options->of[spec->id];
        if (spec->scope != FOR_RUN && value->given &&
            value->number >= spec->min) {
            optionWrite(options, spec, &entries);
        }
    }
    StrBuf path = {0};
    Error cause;
    StoreStatus old = load(type, key, &(Options){0}, &path);
    if (path.length > 0 && !storeFailed(old)) {
        fileMakeFolders(path.data);
        if (!storeWrite(&(Store){path.data, type->name, "choices"}, &entries,
                        &cause)) {
            warningGive(type->name, WARNING, &cause);
        }
    }
    strbufFree(&path);
    strbufFree(&entries);
}
