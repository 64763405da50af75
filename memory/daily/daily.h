// The deal of the day, which is the same for everyone.
#ifndef COMMON_DAILY_H
#define COMMON_DAILY_H

#include "common/app/saver.h"

// Makes the options those of today's deal.
void dailySetUp(const GameType *type, Options *options);

// Continues the player's attempt at the deal that the options describe, or else
// starts one. Each player's is saved in a file of its own, so this sets up the
// saver, which must be {0}.
void dailyBegin(Session *session, Saver *saver);

// Replaces the path with that of the player's daily save, if that is the newer.
void dailyChooseIfLater(const Session *session, StrBuf *path);

// Whether the history has an attempt by this player at this finished deal.
bool dailyIsRecorded(const Session *session);

// Adds the line to share, which is of the player's first attempt at the deal.
void dailyShare(const Session *session, StrBuf *out);

#endif
