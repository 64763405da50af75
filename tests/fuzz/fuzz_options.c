#include "memory/options.h"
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
    Settings settings = {0};
    Problem problem;
    if (optionsParse(MEMORY.options, argc, argv, &settings, &problem)) {
        MEMORY.prepare(&settings, &problem);
        for (const Option *option = MEMORY.options; option->name; option++) {
            char value[NAME_SIZE];
            Setting before = settings.of[option->id];
            if (option->scope != FOR_RUN && before.number != SEED_RANDOM) {
                optionFormat(option, &settings, value);
                require(optionSet(option, value, &settings, &problem));
                require(settings.of[option->id].number == before.number);
                require(strcmp(settings.of[option->id].name, before.name) == 0);
            }
        }
    }
    free(text);
    return 0;
}
