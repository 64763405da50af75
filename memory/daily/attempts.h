// Where a player's attempts at the daily deals are kept. Each date has its own
// save, and another for practice, so one attempt never replaces another.
#ifndef MEMORY_ATTEMPTS_H
#define MEMORY_ATTEMPTS_H

#include "common/app/saver.h"

// The saver for the player, the date and the practice that the session's
// options have.
Saver *attemptSaver(const Session *session);

// The first attempt at the session's deal, if its save can be read. The caller
// frees it.
Session attemptLoadFirst(const Session *session);

// Records the deal that an older release finished last, if that release failed
// to. The history must be whole, and is brought up to date.
void attemptRecordOlder(const Session *session, History *history);

// Adds the path of the player's save that was written last, in the past year.
bool attemptFindLast(const Session *session, StrBuf *path);

// The line of the player's first attempt at this date's deal, or NULL.
const HistoryLine *attemptFirst(const History *history, const Options *options,
                                Date date);

#endif
