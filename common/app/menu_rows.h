// How a program describes the games on its menu, and the rows of each.
#ifndef COMMON_MENU_ROWS_H
#define COMMON_MENU_ROWS_H

#include "common/app/common_options.h"
#include "common/table/menu.h"

// A choice on the menu sets one option to one number.
typedef struct {
    const char *name;
    size_t option;
    long number;
    const char *about;
} MenuChoice;

// A row offers an option's own choices, if it names one, and then any more.
// It shows the last of them that the options agree with. Lists of rows, and of
// choices, end with {0}.
typedef struct {
    const char *label;
    const char *option;
    const MenuChoice *more;
    const char *name; // in a seat's row, the option for the player's name
    bool (*applies)(const Options *options); // or it is hidden; NULL for always
} MenuRow;

typedef struct NamedGame NamedGame;
struct GameType;

// A named game, as the menu offers it now.
typedef struct {
    const NamedGame *game;
    char name[NAME_SIZE];
    char key[NAME_SIZE];
    Options options;
    const char *detail; // a few words to go beside the name
    bool isUnderWay;    // in a save of its own, so that Start goes on with it
} MenuGame;

typedef struct {
    size_t option; // 0 ends a list of these
    long number;
} Preset;

enum { MAX_PRESETS = 4 };

// A list of these ends with {0}. The functions may be NULL.
struct NamedGame {
    const char *name;
    const char *about;
    const char *key; // names the file of its choices; if NULL, setUp gives one
    const MenuRow *rows;
    const char *help; // a line with no rows is no game, and only shows this
    // What makes it this game. One that a row shows is only its first value.
    Preset presets[MAX_PRESETS + 1];
    // Does what presets cannot. Returns false if the game is not to be offered.
    bool (*setUp)(MenuGame *offer);
    // Sets its detail and isUnderWay, for the player whom its rows name.
    void (*lookUp)(const struct GameType *type, MenuGame *offer);
    // Adds how far its players have come, if there is anything to say.
    void (*tellProgress)(const Options *options, StrBuf *out);
};

MenuLine rowLine(const MenuRow *row, const Options *options);

// Moves so many choices on, or back, going round the ends.
void rowStep(const MenuRow *row, Options *options, int step);

// Seats a person there. An empty name is no name.
void rowSeat(const MenuRow *row, Options *options, const char *name);

// Makes a row, or a list of rows, show what it shows with the other options.
void rowCopy(const MenuRow *row, Options *options, const Options *from);
void rowsCopy(const MenuRow rows[], Options *options, const Options *from);

// The options of the game, less the hidden rows and the names of computers.
Options rowsGame(const MenuRow rows[], const Options *options);

#endif
