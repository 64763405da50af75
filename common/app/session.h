// A session keeps a game and its list of moves in step.
#ifndef COMMON_SESSION_H
#define COMMON_SESSION_H

#include "common/app/game_type.h"

// Deals a game from the session's options, in place of any that it has.
void sessionStart(Session *session);

// Plays the move and notes it, or returns false.
bool sessionPlay(Session *session, Move move);

bool sessionIsOver(const Session *session);

// Whether it has a game that is begun and not over, and so could be lost.
bool sessionIsUnderWay(const Session *session);

// Frees the game and its progress, and keeps the options.
void sessionFree(Session *session);

#endif
