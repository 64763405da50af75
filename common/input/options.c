#include "common/input/options.h"

bool optionValuesAgree(const OptionValue *a, const OptionValue *b)
{
    return a->number == b->number && strcmp(a->name, b->name) == 0;
}

bool optionIsDefault(const Options *options, const OptionSpec *spec)
{
    OptionValue usual = optionDefault(spec);
    return optionValuesAgree(&options->of[spec->id], &usual);
}

const OptionSpec *optionFind(const Options *options, const char *name)
{
    for (const OptionSpec *spec = options->specs; spec->name; spec++) {
        if (strcmp(spec->name, name) == 0) {
            return spec;
        }
    }
    return NULL;
}

const OptionValue *optionValue(const Options *options, const char *name)
{
    return &options->of[optionFind(options, name)->id];
}

void optionsReset(Options *options, Scope scope)
{
    for (const OptionSpec *spec = options->specs; spec->name; spec++) {
        if (spec->scope == scope) {
            options->of[spec->id] = optionDefault(spec);
        }
    }
}

void optionsOverride(Options *options, const Options *from, Scope scope)
{
    for (const OptionSpec *spec = options->specs; spec->name; spec++) {
        if (spec->scope == scope && from->of[spec->id].given) {
            options->of[spec->id] = from->of[spec->id];
        }
    }
}

Options optionsDefault(const OptionSpec *specs)
{
    Options options = {.specs = specs};
    for (const OptionSpec *spec = specs; spec->name; spec++) {
        options.of[spec->id] = optionDefault(spec);
    }
    return options;
}
