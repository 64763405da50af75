#include "common/input/options.h"
#include "memory/game_type.h"
#include "tests/fuzz/fuzz.h"

enum { MAX_ARGUMENTS = 16 };

// Each line is an argument. What is accepted must survive being saved.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = asString(data, size);
    char *argv[MAX_ARGUMENTS] = {"memory", text};
    int argc = 2;
    for (char *at = text; argc < MAX_ARGUMENTS && (at = strchr(at, '\n'));) {
        *at++ = '\0';
        argv[argc++] = at;
    }
    Options options = optionsDefault(MEMORY.options);
    Error error;
    if (commandLineParse(&options, argc, argv, &error)) {
        MEMORY.checkOptions(&options, &error);
        if (options.of[OPT_SEED].number == SEED_RANDOM) {
            options.of[OPT_SEED].number = 0; // it is drawn before any save
        }
        Options copy = optionsDefault(MEMORY.options);
        for (const OptionSpec *spec = MEMORY.options; spec->name; spec++) {
            char value[NAME_SIZE];
            const OptionValue *before = &options.of[spec->id];
            bool leftOut = spec->savedIfSet && optionIsDefault(&options, spec);
            if (spec->scope != FOR_RUN && !leftOut) {
                require(optionSet(&copy, spec,
                                  optionFormat(&options, spec, value), &error));
                require(optionValuesAgree(&copy.of[spec->id], before));
            }
        }
    }
    free(text);
    return 0;
}
