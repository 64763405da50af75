// A game that is being played, and what is kept of it.
#ifndef COMMON_SESSION_H
#define COMMON_SESSION_H

#include "common/app/game_type.h"

// --- session.c: A session keeps a game and its list of moves in step.

// Deals a game from the session's options, in place of any that it has.
void sessionStart(Session *session);

// The same for a new game, whose options the game may first have to finish.
// If it cannot, the session is left without a game.
bool sessionDeal(Session *session, Error *error);

// Starts the same deal again, and notes whether any of it had been seen.
void sessionRestart(Session *session);

// A number that differs for every game, and after each move or hint in it.
uint64_t sessionFingerprint(const Session *session);

// The same options and salt give the same id.
GameId sessionMakeId(const Session *session, uint64_t salt);

// A session with the same options, and no game.
Session sessionLike(const Session *session);

// Plays the move and notes it, or returns false.
bool sessionPlay(Session *session, Move move);

bool sessionIsOver(const Session *session);

// Whether it has a game that is begun and not over, and so could be lost.
bool sessionIsUnderWay(const Session *session);

// Whether its options describe a game that has a save of its own.
bool sessionHasOwnSave(const Session *session);

// Whether it has a game that is played only once, and is kept for good.
bool sessionIsPermanent(const Session *session);

// Frees the game and its log, and keeps the options.
void sessionFree(Session *session);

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
// result that cannot be recorded waits in a save in the state folder.
void saverFinish(Saver *saver, Session *session);

// Reads every finished game into an empty history, as historyRead does. First
// it tries to record each result that waits in one of the folder's saves. Those
// that must go on waiting are added to the history too.
bool saverReadHistory(const Session *session, History *history, Error *error);

// --- results.c: Takes finished games to the history.

// Adds one seat's line for a finished game.
void resultsAddSeat(const Session *session, int seat, History *lines);

// A line for each person in a finished game. The caller frees them.
History resultsOfPeople(const Session *session);

// Records a finished game, unless it has been already. If it cannot, it warns.
bool resultsRecord(const Session *session);

// --- stats.c: The history in words. No line of a chart is over 40 columns.

// Adds each person's progress, the most recent player first. Returns false if a
// file is damaged; whatever could be read is still added.
bool statsAll(const Session *session, StrBuf *out, Error *error);

// Adds the totals alone, of the people in a game that has just ended.
void statsStanding(const Session *session, const History *history, StrBuf *out);

#endif
