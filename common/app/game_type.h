// All that common/ knows of a game, and of its views: two tables of functions.
#ifndef COMMON_GAME_TYPE_H
#define COMMON_GAME_TYPE_H

#include <string.h>

#include "common/app/menu_rows.h"
#include "common/input/console.h"
#include "common/storage/storage.h"

typedef struct GameType GameType;
typedef struct Saver Saver;
typedef struct App App;

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_OPTION } Status;

// The first of these options cannot go with any of the others.
typedef const char *Clash[8];

// A game that is being played. session.h has its functions.
typedef struct {
    const GameType *type;
    Options options;
    MoveLog log;
    Game *game; // NULL until it starts
} Session;

// Shows one session. Each function returns what the player wants next.
typedef struct {
    void *state; // from allocate; the loop frees it
    // Shows a new game, or where a resumed one stands.
    Next (*begin)(void *state);
    // Gets a legal move from the person whose turn it is.
    Next (*ask)(void *state, Move *move);
    // Shows what the last move did.
    Next (*show)(void *state);
    // Shows the result of a game that was played out. `standing` is lines on
    // the players' games so far, and is empty if results are not kept.
    Next (*end)(void *state, const char *standing);
} View;

// The seat of the one person in a game, or NOBODY if there are more or none.
static inline int onlyPerson(const Options *options, int numSeats)
{
    int people = 0;
    int last = NOBODY;
    for (int seat = 0; seat < numSeats; seat++) {
        if (isHuman(options, seat)) {
            people++;
            last = seat;
        }
    }
    return people == 1 ? last : NOBODY;
}

// What a person who has no name is called, unless other people play too.
#define UNNAMED "You"

// What follows a name to make "Ann's", or "Your".
static inline const char *possessive(const char *name)
{
    return strcmp(name, UNNAMED) == 0 ? "r" : "'s";
}

// Whether text must do without symbols, such as the suits.
static inline bool isAscii(const Options *options)
{
    return options->of[OPT_ASCII].number || consoleIsAsciiOnly();
}

// What a game adds to the progress that --stats shows.
typedef struct {
    // The table counts in this unit, such as "pair", which scores so much.
    const char *unit;
    long scorePerUnit;
    const char *variantIs; // such as "board"

    // Any of the rest may be NULL.

    // The variants whose totals are kept apart. `about` is each one's heading.
    const Choice *variants;
    // A game with one seat, in a few words.
    void (*addAlone)(const HistoryLine *game, StrBuf *out);
    void (*addBests)(Career career, StrBuf *out);
    void (*addCharts)(Career career, const Options *view, StrBuf *out);
    void (*addEarlierBests)(const Records *records, StrBuf *out);
} StatsType;

// Games that are each kept in a save of their own, apart from the usual one.
typedef struct {
    const char *name; // of the flag for such a game; its saves begin with it
    // Starts or continues the game that the session's options describe, and
    // gives it its saver.
    bool (*open)(Session *session, Saver *saver, Error *error);
    // Whether this game is played only once, so nothing may replace its save.
    bool (*isPermanent)(const Options *options);
    // Adds what there is to say when it is over, and any lines to leave in the
    // terminal. Returns true if that takes the place of the usual totals.
    bool (*tellStanding)(const Session *session, const History *history,
                         StrBuf *standing, StrBuf *parting);
} OwnSaves;

struct GameType {
    const char *name; // in messages and in files
    const char *title;
    const char *help; // for --help
    const char *tableHelp;
    const OptionSpec *options;
    const NamedGame *namedGames; // on the menu
    long menuPlayer2;            // --p2 on the menu, until another is chosen
    int hintCountsSaved;         // a save has this many, even if they are 0

    // Refuses options that clash, from a command line or from a save.
    bool (*checkOptions)(const Options *options, Error *error);
    // Fills in what a new text game leaves open. It may ask the player.
    Next (*completeOptions)(Options *options, Console *console);

    // The rules. None of these prints anything.
    size_t gameSize;
    void (*start)(Game *game, const Options *options);
    void (*clear)(Game *game);           // frees what it holds; may be NULL
    int (*toMove)(const Game *game);     // a seat, or NOBODY once it is over
    bool (*play)(Game *game, Move move); // false if it is not legal
    Move (*computerMove)(const Game *game, const Options *options);
    Result (*result)(const Game *game);

    // Moves as a save has them. Text that names no move is NO_MOVE.
    const char *(*moveName)(Move move, char name[MOVE_NAME_SIZE]);
    Move (*parseMove)(const char *text);

    // Fills in what only the game knows of one seat's line of the history: the
    // variant, any details, and in a game with one seat a tag for `opponents`.
    void (*describe)(const Session *session, int seat, HistoryLine *line,
                     StrBuf *details);
    StatsType stats;

    View (*textView)(Session *session, Console *console);
    View (*tableView)(Session *session, Table *table);

    // A game that lacks any of the rest leaves it NULL.

    const Clash *clashes; // on the command line; the last is empty
    // Does what only this game's options can ask for in place of a game.
    // Returns false if they do not.
    bool (*runCommand)(App *app, Status *status);
    // Finishes a new game's options, once they have their seed.
    bool (*prepareDeal)(Options *options, Error *error);
    // Shows what is about to be dealt on the table, if the player should see
    // it.
    Next (*confirmDeal)(Options *options, Table *table);
    // Called when the players finish or leave a game, if results are kept.
    void (*recordPractice)(const Session *session);
    void (*setUpRematch)(Options *options);
    const OwnSaves *ownSaves;
};

#endif
