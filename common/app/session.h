// One run of either game, from its command line to its exit status. The game
// plays; the session says which game is next, and keeps it saved.
//
// launch.c starts it. Then session.c runs it, session_moves.c follows the moves
// and the save, and session_records.c has the end of a game.
#ifndef COMMON_SESSION_H
#define COMMON_SESSION_H

#include "common/input/console.h"
#include "common/storage/records.h"
#include "common/app/save.h"
#include "common/table/table.h"
#include "common/app/tally.h"

typedef enum { MODE_TEXT, MODE_TABLE, MODE_SIMULATE } Mode;

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_OPTION } Status;

typedef struct {
    const Program *program;
    Mode mode;
    Status status;
    Next next;
    bool ascii;     // letters for suits
    int screenRows; // of the output; 0 if that is not a terminal
    Tally tally;

    size_t moves;   // made in this game
    MoveList list;  // those moves, if the game is saved or being replayed
    Store save;     // has no path if the game is not saved
    Store source;   // where the moves being replayed were read
    bool playing;   // a game is under way, and may be saved
    bool unsaved;   // the file is behind the game
    bool replaying; // output is muted, and nothing may be shown
    bool offered;   // a saved move awaits the verdict of the rules
    int unmute;
    Text savePath, recordsPath; // in the state folder

    Settings settings;
    Table table;
    Console console;
    Problem problem; // why the status is not OK
} Session;

// ---- session.c

// Reads the command line into a session that starts as {0}. After a bad one,
// or --help, there is simply no next game.
void sessionOpen(Session *session, const Program *program, int argc,
                 char *argv[]);

// Ends any game under way, and settles the settings of the next one.
// Returns false if there is none.
bool sessionNextGame(Session *session);

// Reports any problem, frees everything, and returns the exit status.
Status sessionClose(Session *session);

// The number of an option, which is a flag's truth or a choice's index.
long sessionGet(const Session *session, int option);

// Whether a view should show what happens now.
bool sessionIsWatched(const Session *session);

// Reads a line after a prompt. Quitting or failing ends the session.
Reply sessionRead(Session *session, const char *example, bool blankIsText);

// Writes one line on standard error, made harmless.
void sessionReport(const Session *session, const char *text);

// Tells the user of the problem, and carries on.
void sessionWarn(Session *session, const char *heading, const Problem *problem);

// ---- session_moves.c

typedef enum {
    FROM_NOWHERE, // the game must stop
    FROM_SAVE,
    FROM_PLAYER,
    FROM_PLAYER_AT_LAST // the replay has just ended: show where things stand
} MoveSource;

// Says where the next move comes from; a saved one is put in *saved. If the
// rules refuse a saved move, just ask again, and the save is reported damaged.
MoveSource sessionNextMove(Session *session, const char **saved);

// Notes a move that the rules have accepted.
void sessionMoved(Session *session, const char *move);

// Starts the game's count of moves, replaying those that were loaded.
void sessionBeginMoves(Session *session);

// Ends a replay. Returns false, and fails the session, if moves are left over.
bool sessionEndReplay(Session *session, const char *whyNot);

// Brings the save up to date, if it is behind. A failure is only a warning.
void sessionSave(Session *session);

// ---- session_records.c

// Ends a game that was played out. Returns whether to show its result.
// A best is a record of the fewest turns; its key may be NULL.
bool sessionFinish(Session *session, Outcome outcome, long turns,
                   const char *bestKey);

// Reads the records, and adds a line on the games against each level.
void sessionRecords(Session *session, Records *records, Text *text);

#endif
