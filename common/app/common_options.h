// The options that every game has.
#ifndef COMMON_COMMON_OPTIONS_H
#define COMMON_COMMON_OPTIONS_H

#include "common/input/options.h"
#include "common/table/table.h"

// A game's own ids go on from FIRST_OWN_OPTION.
enum {
    OPT_SEED,
    OPT_P1,
    OPT_P2,
    OPT_P3, // a game has these options for as many seats as it can fill
    OPT_P4,
    OPT_NAME1,
    OPT_NAME2,
    OPT_NAME3,
    OPT_NAME4,
    OPT_SIMULATE,
    OPT_PLAY,
    OPT_SAVE,
    OPT_RESUME,
    OPT_PACE,
    OPT_SPOKEN,
    OPT_STATS,
    OPT_ASCII,
    OPT_HELP,
    OPT_VERSION,
    FIRST_OWN_OPTION
};

// The first choice of --p1 and --p2. The others are the computer's levels.
enum { HUMAN = 0 };

static inline bool isHuman(const Options *options, int seat)
{
    return options->of[OPT_P1 + seat].number == HUMAN;
}

// Whether a person is playing at a terminal, so that new games count in the
// history: on the table, or spoken.
static inline bool keepsResults(const Options *options)
{
    return options->of[OPT_PLAY].given ||
           (options->of[OPT_SPOKEN].given && systemIsTerminal(stdin));
}

// The rows of an option table for the ids above, but for the seats' and
// those that not every game has.
// clang-format off
#define SEED_OPTION \
    {OPT_SEED, "seed", FOR_GAME, TAKES_SEED, .initial = "random"}
#define COMMON_OPTIONS \
    {OPT_SIMULATE, "simulate", FOR_RUN, TAKES_NUMBER, .min = 1, \
     .max = 100000000}, \
    {OPT_PLAY, "play", .scope = FOR_RUN}, \
    {OPT_PACE, "pace", FOR_VIEW, TAKES_CHOICE, "normal", .choices = PACES, \
     .savedIfSet = true}, \
    {OPT_SPOKEN, "spoken", .scope = FOR_RUN}, \
    {OPT_SAVE, "save", FOR_RUN, .takes = TAKES_FILE}, \
    {OPT_RESUME, "resume", FOR_RUN, .takes = TAKES_FILE_OR_NOTHING}, \
    {OPT_STATS, "stats", .scope = FOR_RUN}, \
    {OPT_ASCII, "ascii", .scope = FOR_RUN}, \
    {OPT_HELP, "help", .scope = FOR_RUN}, \
    {OPT_VERSION, "version", .scope = FOR_RUN}

// Their parts of --help. A game adds its own lines to the end of each.
#define HELP_ON_LOOKS \
    "\nTo choose how it looks:\n" \
    "  --play                 the full-screen table, with its menu\n" \
    "  --pace HOW             there: slow, normal (default), fast, or key to wait\n" \
    "  --spoken               a text game for screen readers\n" \
    "  --ascii                show the suits as S H C D\n"
#define HELP_ON_KEEPING \
    "\nTo keep games and learn from them:\n" \
    "  --save FILE            keep the game in FILE as it goes\n" \
    "  --resume [FILE]        continue the game in FILE, or the table's last game\n" \
    "  --stats                print each player's progress\n" \
    "  --simulate N           play N games between computers, and print the results\n"
#define HELP_ON_ITSELF \
    "\nTo ask about the program:\n" \
    "  --help, --version      print this help, or the version\n"
// clang-format on

#endif
