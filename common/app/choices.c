#include "common/app/choices.h"

static bool readEntry(void *context, const Entry *entry, Error *error)
{
    Options *options = context;
    return entry->key == NULL ||
           optionRead(options, entry->key, entry->value, error);
}

bool choicesRead(const GameType *type, Options *options, Error *error)
{
    Options last = optionsDefault(options->specs);
    bool whole = !storeFailed(storeRead(&(Store){NULL, type->name, "choices"},
                                        readEntry, &last, error));
    for (int id = 0; id < MAX_OPTIONS && whole; id++) {
        if (last.of[id].given && !options->of[id].given) {
            options->of[id] = last.of[id];
        }
    }
    return whole;
}

bool choicesWrite(const GameType *type, const Options *options, Error *error)
{
    StrBuf entries = {0};
    strbufAppend(&entries, "");
    for (const OptionSpec *spec = options->specs; spec->name; spec++) {
        // A number below its least means "none", which is what a row shows
        // when nothing is remembered.
        const OptionValue *value = &options->of[spec->id];
        if (spec->scope != FOR_RUN && value->given &&
            value->number >= spec->min) {
            optionWrite(options, spec, &entries);
        }
    }
    bool kept =
        storeWrite(&(Store){NULL, type->name, "choices"}, &entries, error);
    strbufFree(&entries);
    return kept;
}
