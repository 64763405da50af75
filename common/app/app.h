// A game's program, from its command line to its exit status.
#ifndef COMMON_APP_H
#define COMMON_APP_H

#include "common/app/session.h"

// --- loop.c: The one loop that plays a game, whatever shows it.

struct App {
    Session session;
    Saver saver;    // the usual one
    Saver ownSaver; // the present game's, if hasOwnSaver
    bool hasOwnSaver;
    StrBuf parting; // printed last, so that it stays in the terminal
    Error error;    // why the run fails, if it does
};

// Begins the game that the session's options describe, in place of any other.
// One that has a save of its own goes on from there.
bool appDeal(App *app, Error *error);

// Plays the session's game until it ends or the player leaves it. Then it frees
// the view, and returns what the player wants next.
Next playGame(App *app, View view);

// Saves the game whenever the player is waited for.
WaitHook saveBeforeWaiting(App *app);

// Replaces "random" with a number, which it prints after the label, if any.
void drawSeed(Options *options, const char *label);

// --- startup.c: From a command line to a session, and the file that it is
// saved in.

// Reads the options into the session, and refuses those that clash. If
// the table is to be used, --play then counts as given.
bool startupOptions(Session *session, int argc, char *argv[], Error *error);

// Loads the game of the app's saver. Options that were given must agree with
// it; `which` ends the sentence "--seed cannot change in a game that".
Status startupLoad(App *app, const char *which);

// Loads the game to be resumed, if there is one, and settles where to save.
// It checks every file before it writes any.
Status startupFiles(App *app);

// --- simulation.c: Plays many games between computers, in constant memory.

// Plays as many games as --simulate says, and prints "name: value" lines.
// It fails only if the game cannot be dealt.
void simulate(Session *session, Error *error);

// --- menu_run.c: The table's menu, in two steps: choose a game, and then set
// it up and start it.

typedef struct Lobby Lobby;

// The session may have the command line's game. The caller frees the lobby.
Lobby *lobbyOpen(App *app, Table *table);

// Leaves the saved game in the session, or else the options of a new one.
// After a game it opens on that game's rows. Returns false if the player quits.
bool lobbyChoose(Lobby *lobby);

// --- table_run.c: A visit to the full-screen table: its menu, and one game
// after another.

// Opens the table, calls the function, and closes the table again.
void visitTable(App *app, void (*visit)(App *app, Table *table));

// Plays there, starting with the session's game if it has one.
void runTable(App *app);

// --- app.c: Runs a game's program, from its command line to its exit status.

int appMain(const GameType *type, int argc, char *argv[]);

#endif
