// Settings, described by a table. The same table parses the command line,
// prints --help, and reads and writes the head of a save.
#ifndef COMMON_OPTIONS_H
#define COMMON_OPTIONS_H

#include "common/base/strbuf.h"
#include "common/base/utf8.h"

enum {
    MAX_OPTIONS = 24,
    NAME_LIMIT = 32, // characters
    NAME_SIZE = NAME_LIMIT * UTF8_MAX + 1,
    SEED_RANDOM = -1
};
#define SEED_MAX 2147483647L

typedef enum {
    TAKES_NOTHING,
    TAKES_NUMBER,
    TAKES_SEED, // a number, or "random"
    TAKES_CHOICE,
    TAKES_NAME,
    TAKES_FILE,
    TAKES_FILE_OR_NOTHING
} Takes;

typedef enum {
    FOR_RUN,     // on the command line only
    FOR_GAME,    // on the command line, and kept in a save
    FOR_PROGRESS // in a save only; starts afresh with each game
} Scope;

// A table of these ends with one that has no name.
typedef struct {
    int id; // its place in Settings
    const char *name;
    Scope scope;
    Takes takes;
    const char *placeholder; // "N" in "--seed N"
    const char *help;
    const char *initial; // the default, as it would be typed
    long min, max;
    const char *const *choices; // ends with NULL
} Option;

typedef struct {
    bool given;
    long number;      // also 0 or 1 for a flag, and a choice's index
    const char *path; // points into the arguments
    char name[NAME_SIZE];
} Setting;

typedef struct {
    Setting of[MAX_OPTIONS];
} Settings;

// Puts the options of one scope back to their defaults.
void optionsReset(const Option *options, Scope scope, Settings *settings);

// Starts from the defaults and reads "--name value" and "--name=value".
bool optionsParse(const Option *options, int argc, char *const argv[],
                  Settings *settings, Problem *problem);

// Prints one line for each option of the command line.
void optionsPrintHelp(const Option *options);

// Returns NULL if no option has that name.
const Option *optionFind(const Option *options, const char *name);

// Sets a value from its text; a flag's is "yes" or "no". The problem says what
// the option takes, and follows on from its name.
bool optionSet(const Option *option, const char *value, Settings *settings,
               Problem *problem);

// The reverse of optionSet, for options that a save keeps.
void optionFormat(const Option *option, const Settings *settings,
                  char out[NAME_SIZE]);

#endif
