// A session keeps a game and its list of moves in step.
#ifndef COMMON_SESSION_H
#define COMMON_SESSION_H

#include "common/app/game_type.h"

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

#endif
