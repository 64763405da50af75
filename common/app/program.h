// What a game tells common/ about itself.
#ifndef COMMON_PROGRAM_H
#define COMMON_PROGRAM_H

#include "common/input/options.h"

// The options that every game has. Its own ids go on from FIRST_OWN_OPTION.
enum {
    OPT_SEED,
    OPT_P1,
    OPT_P2,
    OPT_SIMULATE,
    OPT_PLAY,
    OPT_SAVE,
    OPT_RESUME,
    OPT_ASCII,
    OPT_HELP,
    OPT_VERSION,
    OPT_SECONDS,
    OPT_FINISHED,
    FIRST_OWN_OPTION
};

// The first choice of --p1 and --p2. The others are the computer's levels.
enum { PLAYER_HUMAN = 0 };

// The rows of an option table for the ids above, but for --p1 and --p2.
// clang-format off
#define SEED_OPTION \
    {OPT_SEED, "seed", FOR_GAME, TAKES_SEED, "N", \
     "the deal: 0 to 2147483647, or random", .initial = "random"}
#define COMMON_OPTIONS \
    {OPT_SIMULATE, "simulate", FOR_RUN, TAKES_NUMBER, "N", \
     "play N games between computers, and print the results", \
     .min = 1, .max = 100000000}, \
    {OPT_PLAY, "play", FOR_RUN, .help = "open the full-screen table"}, \
    {OPT_SAVE, "save", FOR_RUN, TAKES_FILE, "FILE", \
     .help = "keep the game in FILE as it goes"}, \
    {OPT_RESUME, "resume", FOR_RUN, TAKES_FILE_OR_NOTHING, "[FILE]", \
     .help = "continue the game in FILE, or the table's last game"}, \
    {OPT_ASCII, "ascii", FOR_RUN, .help = "show the suits as S H C D"}, \
    {OPT_HELP, "help", FOR_RUN, .help = "print this help"}, \
    {OPT_VERSION, "version", FOR_RUN, .help = "print the version"}, \
    {OPT_SECONDS, "seconds", FOR_PROGRESS, TAKES_NUMBER, .max = COUNT_MAX}, \
    {OPT_FINISHED, "finished", FOR_PROGRESS, .takes = TAKES_NOTHING}
// clang-format on

enum { COUNT_MAX = 1000000000, MAX_MENU_ROWS = 4 };

// A choice on the menu sets one option to one number.
typedef struct {
    const char *name;
    int option;
    long number;
    const char *about;
} MenuChoice;

typedef struct {
    const char *label;
    const MenuChoice *choices; // ends with one that has no name
    int usual;                 // chosen when no setting says otherwise
} MenuRow;

typedef struct {
    const char *name; // in messages and in files
    const char *title;
    const Option *options;
    const char *helpFooter; // follows the options in --help
    const char *tableHelp;
    MenuRow menu[MAX_MENU_ROWS]; // the unused have no label

    // Refuses a command line whose options clash, and fills in any default
    // that depends on other options.
    bool (*prepare)(Settings *settings, Problem *problem);
} Program;

// What to play when this game is over.
typedef enum {
    NEXT_UNDECIDED,
    NEXT_QUIT,
    NEXT_SAME_DEAL,
    NEXT_NEW_DEAL,
    NEXT_SAVED_GAME,
    NEXT_MENU
} Next;

#endif
