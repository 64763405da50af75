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

// Adds the line to share, which is of the player's first attempt at the deal.
void dailyShare(const Session *session, StrBuf *out);

#endif
