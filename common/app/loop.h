// The one loop that plays a game, whatever shows it.
#ifndef COMMON_LOOP_H
#define COMMON_LOOP_H

#include "common/app/saver.h"

struct App {
    Session session;
    Saver *saver;      // the usual one
    Saver *ownSaver;   // the present game's, if it has a save of its own
    bool keepsResults; // new games count in the history
    StrBuf parting;    // printed last, so that it stays in the terminal
    Error error;       // why the run fails, if it does
};

// If the session's options describe a game that has a save of its own, this
// starts or continues it. If not, it returns false.
bool appOpenOwnSave(App *app);

// Begins the game that the session's options describe, in place of any other.
bool appDeal(App *app, Error *error);

// Plays the session's game until it ends or the player leaves it. Then it frees
// the view, and returns what the player wants next.
Next playGame(App *app, View view);

// Saves the game whenever the player is waited for.
WaitHook saveBeforeWaiting(App *app);

// Replaces "random" with a number, which it prints after the label, if any.
void drawSeed(Options *options, const char *label);

#endif
