// What the user chose.
#ifndef COMMON_INPUT_OPTIONS_H
#define COMMON_INPUT_OPTIONS_H

#include "common/base/error.h"
#include "common/base/strbuf.h"
#include "common/base/utf8.h"

// --- options.c: What the user chose, described by a table. The same table
// parses the command line, and reads and writes the head of a save.

enum {
    MAX_OPTIONS = 64,
    NAME_LIMIT = 32, // characters
    NAME_SIZE = NAME_LIMIT * UTF8_MAX + 1,
    TEXT_SIZE = 512, // for a name, any other text, or a path that is saved
    SEED_RANDOM = -1,
    NO_CHOICE = -1
};
#define SEED_MAX 2147483647L

typedef enum {
    TAKES_NOTHING,
    TAKES_NUMBER,
    TAKES_SEED, // a number, or "random"
    TAKES_CHOICE,
    TAKES_CHOICE_OR_NONE, // "none" is the number NO_CHOICE
    TAKES_CHOICE_OR_FILE, // a file is the number after the last choice's
    TAKES_NAME,           // a player's
    TAKES_TEXT,
    TAKES_FILE,
    TAKES_FILE_OR_NOTHING
} Takes;

typedef enum {
    FOR_RUN,  // on the command line only
    FOR_VIEW, // kept in a save too, but free to change when that is resumed
    FOR_GAME  // kept in a save, and fixed
} Scope;

// One of an option's values. A list of these ends with one that has no name.
typedef struct {
    const char *name;
    const char *about;  // for the menu, which leaves out those that have none
    const void *detail; // whatever else the list's owner knows of it
} Choice;

// A table of these ends with one that has no name.
typedef struct {
    size_t id; // its place in Options
    const char *name;
    Scope scope;
    Takes takes;
    const char *initial; // the default, as it would be typed
    long min, max;
    const Choice *choices;
    const char *implies; // giving this turns that option from "none" to its
                         // first choice
    bool savedIfSet;     // a save leaves it out while it has its default
    bool noFlag;         // only the program sets it
    const char *placeholder, *help; // for a --help that lists the table
} OptionSpec;

typedef struct {
    bool given;
    bool drawn;       // a seed that came by chance, and that nobody asked for
    long number;      // also 0 or 1 for a flag, and a choice's index
    const char *path; // TAKES_FILE's, which points into the arguments
    char name[TEXT_SIZE]; // or a text, or TAKES_CHOICE_OR_FILE's full path
} OptionValue;

typedef struct {
    const OptionSpec *specs;
    OptionValue of[MAX_OPTIONS];
} Options;

OptionValue optionDefault(const OptionSpec *spec);
Options optionsDefault(const OptionSpec *specs);

// Puts the options of one scope back to their defaults.
void optionsReset(Options *options, Scope scope);

// Copies those options of one scope that were given.
void optionsOverride(Options *options, const Options *from, Scope scope);

// Returns NULL if no option has that name.
const OptionSpec *optionFind(const Options *options, const char *name);

// The option must exist.
const OptionValue *optionValue(const Options *options, const char *name);

// Sets a value from its text; a flag's is "yes" or "no".
bool optionSet(Options *options, const OptionSpec *spec, const char *text,
               Error *error);

// The reverse of optionSet, for all but TAKES_FILE. It may use the buffer.
const char *optionFormat(const Options *options, const OptionSpec *spec,
                         char out[NAME_SIZE]);

// An option as a line of a file. Reading refuses one that is there twice, or
// is only for the command line.
bool optionRead(Options *options, const char *key, const char *text,
                Error *error);
void optionWrite(const Options *options, const OptionSpec *spec, StrBuf *out);

// Whether it is 1 to NAME_LIMIT characters of UTF-8, and safe to print.
bool isName(const char *text);

bool optionValuesAgree(const OptionValue *a, const OptionValue *b);
bool optionIsDefault(const Options *options, const OptionSpec *spec);

// --- command_line.c: Options as flags.

// Reads "--name value" and "--name=value".
bool commandLineParse(Options *options, int argc, char *const argv[],
                      Error *error);

#endif
