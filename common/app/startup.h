// From a command line to a session, and the file that it is saved in.
#ifndef COMMON_STARTUP_H
#define COMMON_STARTUP_H

#include "common/app/loop.h"

// Reads the options into the session, and refuses those that clash. If
// the table is to be used, --play then counts as given.
bool startupOptions(Session *session, int argc, char *argv[], Error *error);

#define USUAL_SAVE "save" // in the state folder

// Loads the game of the app's saver. Options that were given must agree with
// it; `which` ends the sentence "--seed cannot change in a game that".
Status startupLoad(App *app, const char *which);

// Loads the game to be resumed, if there is one, and settles where to save.
// It checks every file before it writes any.
Status startupFiles(App *app);

// Records any result that the last games could not.
void startupCatchUp(const Session *session);

#endif
