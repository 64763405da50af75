// The start of a session: its options, its mode and its files.
#ifndef COMMON_LAUNCH_H
#define COMMON_LAUNCH_H

#include "common/app/session.h"

// Settles the mode and what comes first, which may be nothing. Any other
// status than OK comes with the session's problem.
Status launch(Session *session, int argc, char *argv[]);

// Loads the saved game into the settings and the session's list, if there is
// one that is under way.
bool loadUnfinished(Session *session, Settings *settings);

// Call before replacing the save without having asked. A game that is under way
// in it is kept beside it, as FILE.previous.
void setAsideUnfinished(Session *session);

#endif
