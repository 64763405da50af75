// From a command line to a session, and the file that it is saved in.
#ifndef COMMON_STARTUP_H
#define COMMON_STARTUP_H

#include "common/app/loop.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_OPTION } Status;

// Reads the options into the session, and refuses those that clash. If
// the table is to be used, --play then counts as given.
bool startupOptions(Session *session, int argc, char *argv[], Error *error);

// Loads the game to be resumed or reviewed, if there is one, and settles where
// to save. It checks every file before it writes any.
Status startupFiles(App *app);

// Records any result that the last games could not.
void startupCatchUp(const Session *session);

#endif
