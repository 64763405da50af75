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

// The rows of an option table for the ids above, but for the seats' and
// those that not every game has.
// clang-format off
#define SEED_OPTION \
    {OPT_SEED, "seed", FOR_GAME, TAKES_SEED, "N", \
     "the deal: 0 to 2147483647, or random", .initial = "random"}
#define COMMON_OPTIONS \
    {OPT_SIMULATE, "simulate", FOR_RUN, TAKES_NUMBER, "N", \
     "play N games between computers, and print the results", \
     .min = 1, .max = 100000000}, \
    {OPT_PLAY, "play", FOR_RUN, .help = "open the full-screen table"}, \
    {OPT_PACE, "pace", FOR_VIEW, TAKES_CHOICE, "HOW", \
     "on the table: slow, normal (default), fast, or key to wait", "normal", \
     .choices = PACES, .savedIfSet = true}, \
    {OPT_SPOKEN, "spoken", FOR_RUN, .help = "a text game for screen readers"}, \
    {OPT_SAVE, "save", FOR_RUN, TAKES_FILE, "FILE", \
     .help = "keep the game in FILE as it goes"}, \
    {OPT_RESUME, "resume", FOR_RUN, TAKES_FILE_OR_NOTHING, "[FILE]", \
     .help = "continue the game in FILE, or the table's last game"}, \
    {OPT_STATS, "stats", FOR_RUN, .help = "print each player's progress"}, \
    {OPT_ASCII, "ascii", FOR_RUN, .help = "show the suits as S H C D"}, \
    {OPT_HELP, "help", FOR_RUN, .sharesHelp = true}, \
    {OPT_VERSION, "version", FOR_RUN, .help = "print this help, or the version"}
// clang-format on

#endif
