#include "common/input/options.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 18, QUOTE_SIZE = 48 };

static const char *const NO_OR_YES[] = {"no", "yes", NULL};

static const char *const *choicesOf(const Option *option)
{
    return option->takes == TAKES_NOTHING ? NO_OR_YES : option->choices;
}

static bool isName(const char *text)
{
    int count = 0;
    for (; *text != '\0'; count++) {
        Rune rune = utf8Next(&text);
        if (runeIsControl(rune) || rune == RUNE_INVALID) {
            return false;
        }
    }
    return count >= 1 && count <= NAME_LIMIT;
}

static bool readValue(const Option *option, const char *value, Setting *setting)
{
    switch (option->takes) {
    case TAKES_SEED:
        setting->number = SEED_RANDOM;
        return strcmp(value, "random") == 0 ||
               textToNumber(value, SEED_MAX, &setting->number);
    case TAKES_NUMBER:
        return textToNumber(value, option->max, &setting->number) &&
               setting->number >= option->min;
    case TAKES_NAME:
        textFormat(setting->name, sizeof setting->name, "%s", value);
        return isName(value);
    case TAKES_FILE:
    case TAKES_FILE_OR_NOTHING:
        setting->path = value;
        return *value != '\0';
    case TAKES_NOTHING:
    case TAKES_CHOICE:
        break;
    }
    for (const char *const *choice = choicesOf(option); *choice; choice++) {
        if (strcmp(*choice, value) == 0) {
            setting->number = (long)(choice - choicesOf(option));
            return true;
        }
    }
    return false;
}

static void describeValues(const Option *option, Text *text)
{
    const char *const *choices = choicesOf(option);
    switch (option->takes) {
    case TAKES_SEED:
        textAdd(text, "a number from 0 to %ld, or random", SEED_MAX);
        break;
    case TAKES_NUMBER:
        textAdd(text, "a number from %ld to %ld", option->min, option->max);
        break;
    case TAKES_NAME:
        textAdd(text, "1 to %d characters of UTF-8 with no control characters",
                NAME_LIMIT);
        break;
    case TAKES_FILE:
    case TAKES_FILE_OR_NOTHING:
        textAppend(text, "a file name");
        break;
    case TAKES_NOTHING:
    case TAKES_CHOICE:
        textAppend(text, choices[0]);
        for (size_t i = 1; choices[i] != NULL; i++) {
            textAdd(text, "%s%s", choices[i + 1] ? ", " : " or ", choices[i]);
        }
        break;
    }
}

bool optionSet(const Option *option, const char *value, Settings *settings,
               Problem *problem)
{
    Setting setting = {.given = true};
    if (readValue(option, value, &setting)) {
        settings->of[option->id] = setting;
        return true;
    }
    Text text = {0};
    describeValues(option, &text);
    if (*value != '\0') {
        char quote[QUOTE_SIZE];
        utf8Clean(quote, sizeof quote, value, false);
        textAdd(&text, ", not \"%s\"", quote);
    }
    problemSet(problem, "takes %s", text.data);
    textFree(&text);
    return false;
}

void optionFormat(const Option *option, const Settings *settings,
                  char out[NAME_SIZE])
{
    const Setting *setting = &settings->of[option->id];
    if (option->takes == TAKES_NAME) {
        textFormat(out, NAME_SIZE, "%s", setting->name);
    } else if (choicesOf(option) != NULL) {
        textFormat(out, NAME_SIZE, "%s", choicesOf(option)[setting->number]);
    } else {
        textFormat(out, NAME_SIZE, "%ld", setting->number);
    }
}

const Option *optionFind(const Option *options, const char *name)
{
    for (const Option *option = options; option->name != NULL; option++) {
        if (strcmp(option->name, name) == 0) {
            return option;
        }
    }
    return NULL;
}

void optionsReset(const Option *options, Scope scope, Settings *settings)
{
    for (const Option *option = options; option->name != NULL; option++) {
        if (option->scope == scope) {
            Setting *setting = &settings->of[option->id];
            *setting = (Setting){0};
            if (option->initial != NULL) {
                readValue(option, option->initial, setting);
            }
        }
    }
}

// Finds the option of "--name" or "--name=value".
static const Option *optionOf(const Option *options, const char *argument)
{
    char name[QUOTE_SIZE];
    if (strcmp(argument, "-h") == 0) {
        argument = "--help";
    }
    if (strncmp(argument, "--", 2) != 0) {
        return NULL;
    }
    textFormat(name, sizeof name, "%s", argument + 2);
    name[strcspn(name, "=")] = '\0';
    const Option *option = optionFind(options, name);
    return option != NULL && option->scope != FOR_PROGRESS ? option : NULL;
}

bool optionsParse(const Option *options, int argc, char *const argv[],
                  Settings *settings, Problem *problem)
{
    optionsReset(options, FOR_RUN, settings);
    optionsReset(options, FOR_GAME, settings);
    optionsReset(options, FOR_PROGRESS, settings);
    for (int i = 1; i < argc; i++) {
        const Option *option = optionOf(options, argv[i]);
        if (option == NULL) {
            return problemSet(problem,
                              "unknown option \"%.60s\"; --help lists them all",
                              argv[i]);
        }
        const char *equals = strchr(argv[i], '=');
        const char *value = "";
        if (option->takes == TAKES_NOTHING && equals != NULL) {
            return problemSet(problem, "--%s takes no value", option->name);
        }
        if (option->takes == TAKES_NOTHING) {
            value = "yes";
        } else if (equals != NULL) {
            value = equals + 1;
        } else if (i + 1 < argc && strncmp(argv[i + 1], "--", 2) != 0) {
            value = argv[++i];
        } else if (option->takes == TAKES_FILE_OR_NOTHING) {
            settings->of[option->id] = (Setting){.given = true};
            continue;
        }
        Problem cause;
        if (!optionSet(option, value, settings, &cause)) {
            return problemSet(problem, "--%s %s", option->name, cause.text);
        }
    }
    return true;
}

void optionsPrintHelp(const Option *options)
{
    for (const Option *option = options; option->name != NULL; option++) {
        if (option->scope != FOR_PROGRESS) {
            int width = printf("  --%s %s", option->name,
                               option->placeholder ? option->placeholder : "");
            printf("%*s %s\n", HELP_COLUMN - width, "", option->help);
        }
    }
}
