// A session as a file: its options, and its log with every move so far.
#ifndef COMMON_SAVE_H
#define COMMON_SAVE_H

#include "common/app/session.h"

// Loads a game into a session that has none, by playing its moves. It replaces
// the options that a save keeps, but for those of the view that were given. On
// a failure the session is left as it was.
StoreStatus saveRead(Session *session, const char *path, Error *error);

bool saveWrite(const Session *session, const char *path, Error *error);

#endif
