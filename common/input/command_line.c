#include "common/input/options.h"

// Finds the option of "--name" or "--name=value".
static const OptionSpec *specOf(const Options *options, const char *argument)
{
    if (!startsWith(argument, "--")) {
        return strcmp(argument, "-h") == 0 ? optionFind(options, "help") : NULL;
    }
    int length = (int)strcspn(argument + 2, "=");
    return optionFind(options, FORMATTED("%.*s", length, argument + 2));
}

bool commandLineParse(Options *options, int argc, char *const argv[],
                      Error *error)
{
    for (int i = 1; i < argc; i++) {
        const OptionSpec *spec = specOf(options, argv[i]);
        if (spec == NULL || spec->noFlag) {
            return errorSet(error,
                            "unknown option \"%.60s\"; --help lists them all",
                            argv[i]);
        }
        const char *equals = strchr(argv[i], '=');
        const char *text = "";
        if (spec->takes == TAKES_NOTHING && equals != NULL) {
            return errorSet(error, "--%s takes no value", spec->name);
        }
        if (spec->takes == TAKES_NOTHING) {
            text = "yes";
        } else if (equals != NULL) {
            text = equals + 1;
        } else if (i + 1 < argc && strncmp(argv[i + 1], "--", 2) != 0) {
            text = argv[++i];
        } else if (spec->takes == TAKES_FILE_OR_NOTHING) {
            options->of[spec->id] = (OptionValue){.given = true};
            continue;
        }
        Error cause;
        if (!optionSet(options, spec, text, &cause)) {
            return errorSet(error, "--%s", cause.text);
        }
        // An option that it implies gets its first choice, unless it was given.
        bool isOn = options->of[spec->id].number != NO_CHOICE;
        while (isOn && spec->implies != NULL) {
            spec = optionFind(options, spec->implies);
            if (!options->of[spec->id].given) {
                options->of[spec->id].number = 0;
            }
        }
    }
    return true;
}
