#include "common/app/choices.h"

#define WARNING "Choices not remembered"

static bool readEntry(void *options, const Entry *entry, Error *error)
{
    return optionRead(options, entry->key, entry->value, error);
}

static StoreStatus load(const GameType *type, const char *key, Options *kept,
                        Store *file)
{
    const char *name = key != NULL ? FORMATTED("choices-%s", key) : "choices";
    *file = storeNamed(type->name, "choices", name);
    *kept = optionsDefault(type->options);
    Error cause;
    StoreStatus status = storeRead(file, readEntry, NULL, kept, &cause);
    if (storeFailed(status)) {
        warningGive(type->name, WARNING, &cause);
    }
    return status;
}

bool choicesRead(const GameType *type, const char *key, Options *options)
{
    Store file;
    Options kept;
    bool found = load(type, key, &kept, &file) == STORE_READ;
    if (found) {
        *options = kept;
    }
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
    Store file;
    Error cause;
    if (!storeFailed(load(type, key, &(Options){0}, &file)) &&
        file.path[0] != '\0' && !storeWrite(&file, &entries, &cause)) {
        warningGive(type->name, WARNING, &cause);
    }
    strbufFree(&entries);
}
