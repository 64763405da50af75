// Saved games.
#ifndef COMMON_APP_SAVER_H
#define COMMON_APP_SAVER_H

#include "common/app/session.h"

// --- save.c: A session as a file: its options, and its log with every move so
// far.

// Loads a game into a session that has none, by playing its moves. It replaces
// the options that a save keeps, but for those of the view that were given. On
// a failure the session is left as it was.
StoreStatus saveRead(Session *session, const Store *file, Error *error);

// The caller must have read the file, to see that nothing in it will be lost.
bool saveWrite(const Session *session, const Store *file, Error *error);

// --- saver.c: Keeps a session saved in one file, without ever losing another
// game to it. Only a saver decides whether its file may be replaced.

#define USUAL_SAVE "save" // in the state folder

// {0} saves nothing.
struct Saver {
    Store file;
    // The fingerprint of the game that this saver last loaded or saved, or 0.
    // If the file holds anything else, the player has not seen it here.
    uint64_t known;
};

Saver saverAt(const GameType *type, const char *path);

// For a file in the game's state folder.
Saver saverNamed(const GameType *type, const char *name);

// Loads the file's game into a session that has none. The player has now seen
// that game, so the next save may replace it without setting it aside.
StoreStatus saverLoad(Saver *saver, Session *session, Error *error);

// Makes it save to another file from now on. Returns false if that file is
// read-only, or holds anything but a save.
bool saverMove(Saver *saver, Session *session, const char *path, Error *error);

// Gives an unfinished game an id, if it has none, so that it will count in the
// history.
void saverIdentify(const Saver *saver, Session *session);

// Brings the file up to date, if it is behind. Another game that would be lost
// is first kept as FILE.previous. A game that two windows both play on counts
// as replayed. A failure is only a warning.
void saverSave(Saver *saver, Session *session);

// Saves a game that is over, and records its result if that is still to do. A
// result that cannot be recorded waits in the save.
void saverFinish(Saver *saver, Session *session);

// Reads every finished game into an empty history, as historyRead does. First
// it tries to record each result that waits in one of the folder's saves. Those
// that must go on waiting are added to the history too.
bool saverReadHistory(const Session *session, History *history, Error *error);

#endif
