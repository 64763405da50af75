// The one loop that plays a game, whatever shows it.
#ifndef COMMON_LOOP_H
#define COMMON_LOOP_H

#include "common/app/saver.h"

typedef struct {
    Session session;
    Saver saver;
    bool keepsResults; // in the history; a daily deal's always is
    StrBuf parting;    // printed last, so that it stays in the terminal
    Error error;       // why the run fails, if it does
} App;

// Plays the session's game until it ends or the player leaves it. Then it frees
// the view, and returns what the player wants next.
Next playGame(App *app, View view);

// Saves the game whenever the player is waited for.
WaitHook saveBeforeWaiting(App *app);

// Replaces "random" with a number, which it prints after the label, if any.
void drawSeed(Options *options, const char *label);

#endif
