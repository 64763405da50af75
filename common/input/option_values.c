// One option's value, to and from the text that a user types or a file holds.
#include "common/input/options.h"

#include <stdio.h>
#include <string.h>

#include "common/base/number.h"
#include "common/os/files.h"

#define NONE "none"
#define SAFE " of UTF-8 with no control characters"

enum { QUOTE_SIZE = 48 };

static const Choice NO_OR_YES[] = {{.name = "no"}, {.name = "yes"}, {0}};

static const Choice *choicesOf(const OptionSpec *spec)
{
    return spec->takes == TAKES_NOTHING ? NO_OR_YES : spec->choices;
}

// Whether it is UTF-8 that fits an option, and is safe to print and to save.
static bool isText(const char *text)
{
    for (const char *at = text; *at != '\0';) {
        Rune rune = utf8Next(&at);
        if (runeIsControl(rune) || rune == RUNE_INVALID) {
            return false;
        }
    }
    return strlen(text) < TEXT_SIZE;
}

bool isName(const char *text)
{
    return *text != '\0' && isText(text) &&
           utf8Count(text, strlen(text)) <= NAME_LIMIT;
}

// If it is none of them, the number is left just past the last.
static bool readChoice(const Choice *choices, const char *text, long *number,
                       Error *takes)
{
    StrBuf names = {0};
    for (*number = 0; choices[*number].name != NULL; ++*number) {
        if (strcmp(choices[*number].name, text) == 0) {
            return true;
        }
    }
    for (const Choice *each = choices; each->name != NULL; each++) {
        const char *joint = each[1].name != NULL ? ", " : " or ";
        strbufPrintf(&names, "%s%s", each > choices ? joint : "", each->name);
    }
    errorSet(takes, "%s", names.data);
    strbufFree(&names);
    return false;
}

// The full path is kept, since a save may be resumed from another folder.
static bool readPath(const char *text, OptionValue *value)
{
    StrBuf full = {0};
    fileFullPath(text, &full);
    snprintf(value->name, sizeof value->name, "%s",
             isText(full.data) ? full.data : text);
    strbufFree(&full);
    return *text != '\0' && isText(text);
}

// If the text will not do, the error says what the option takes.
static bool readValue(const OptionSpec *spec, const char *text,
                      OptionValue *value, Error *takes)
{
    long *number = &value->number;
    switch (spec->takes) {
    case TAKES_SEED:
        *number = SEED_RANDOM;
        return !strcmp(text, "random") || parseNumber(text, SEED_MAX, number) ||
               errorSet(takes, "a number from 0 to %ld, or random", SEED_MAX);
    case TAKES_NUMBER:
        return (parseNumber(text, spec->max, number) && *number >= spec->min) ||
               errorSet(takes, "a number from %ld to %ld", spec->min,
                        spec->max);
    case TAKES_NAME:
        snprintf(value->name, sizeof value->name, "%s", text);
        return isName(text) ||
               errorSet(takes, "1 to %d characters" SAFE, NAME_LIMIT);
    case TAKES_TEXT:
        snprintf(value->name, sizeof value->name, "%s", text);
        return isText(text) ||
               errorSet(takes, "text of up to %d bytes" SAFE, TEXT_SIZE - 1);
    case TAKES_FILE:
    case TAKES_FILE_OR_NOTHING:
        value->path = text;
        return *text != '\0' || errorSet(takes, "a file name");
    case TAKES_CHOICE_OR_FILE:
        return readChoice(spec->choices, text, number, takes) ||
               readPath(text, value) ||
               errorSet(takes, "a file name of up to %d bytes" SAFE,
                        TEXT_SIZE - 1);
    default:
        *number = NO_CHOICE;
        return (spec->takes == TAKES_CHOICE_OR_NONE && !strcmp(text, NONE)) ||
               readChoice(choicesOf(spec), text, number, takes);
    }
}

OptionValue optionDefault(const OptionSpec *spec)
{
    OptionValue value = {0};
    Error unused;
    if (spec->initial != NULL) {
        readValue(spec, spec->initial, &value, &unused);
    }
    return value;
}

bool optionSet(Options *options, const OptionSpec *spec, const char *text,
               Error *error)
{
    OptionValue value = {.given = true};
    Error takes;
    if (readValue(spec, text, &value, &takes)) {
        options->of[spec->id] = value;
        return true;
    }
    char quote[QUOTE_SIZE];
    utf8Clean(quote, sizeof quote, text, false);
    return errorSet(error, "%s takes %s%s", spec->name, takes.text,
                    *text != '\0' ? FORMATTED(", not \"%s\"", quote) : "");
}

// Whether the value is the user's own text, which a file has in quotes.
static bool isQuoted(const OptionSpec *spec, const OptionValue *value)
{
    return spec->takes == TAKES_NAME || spec->takes == TAKES_TEXT ||
           (spec->takes == TAKES_CHOICE_OR_FILE &&
            spec->choices[value->number].name == NULL);
}

const char *optionFormat(const Options *options, const OptionSpec *spec,
                         char out[NAME_SIZE])
{
    const OptionValue *value = &options->of[spec->id];
    if (isQuoted(spec, value)) {
        return value->name;
    }
    if (spec->takes == TAKES_CHOICE_OR_NONE && value->number == NO_CHOICE) {
        return NONE;
    }
    if (choicesOf(spec) != NULL) {
        return choicesOf(spec)[value->number].name;
    }
    snprintf(out, NAME_SIZE, "%ld", value->number);
    return out;
}

bool optionRead(Options *options, const char *key, const char *text,
                Error *error)
{
    const OptionSpec *spec = optionFind(options, key);
    if (spec == NULL || spec->scope == FOR_RUN) {
        return errorSet(error, "unknown entry \"%.40s\"", key);
    }
    if (options->of[spec->id].given) {
        return errorSet(error, "%s is given twice", spec->name);
    }
    return optionSet(options, spec, text, error) &&
           (spec->takes != TAKES_SEED ||
            options->of[spec->id].number != SEED_RANDOM ||
            errorSet(error, "a saved seed must be a number"));
}

void optionWrite(const Options *options, const OptionSpec *spec, StrBuf *out)
{
    const char *quote = isQuoted(spec, &options->of[spec->id]) ? "\"" : "";
    char value[NAME_SIZE];
    strbufPrintf(out, "%s %s%s%s\n", spec->name, quote,
                 optionFormat(options, spec, value), quote);
}
