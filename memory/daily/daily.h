// The daily deal.
#ifndef MEMORY_DAILY_H
#define MEMORY_DAILY_H

#include "common/app/game_type.h"
#include "common/app/saver.h"

// --- attempts.c: Where a player's attempts at the daily deals are kept. Each
// date has its own save, and another for practice, so one attempt never
// replaces another.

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

// --- daily.c: The deal of the day, which is the same for everyone: its
// options, and which attempt at it a player gets.

enum { DAILY_LABEL_SIZE = DATE_SIZE + 16 };

// Makes the options those of today's deal. It keeps the players' names.
void dailySetUp(Options *options);

// The same if --daily is on the command line, where it keeps what was given.
void dailyImplyOptions(Options *options);

// Refuses a daily deal whose options, from anywhere, would make it another.
bool dailyCheckOptions(const Options *options, Error *error);

// Whether this is the attempt at a daily deal that counts.
bool dailyIsFirstAttempt(const Options *options);

// Whether the player has finished today's deal. It reads the history.
bool dailyIsDone(const Session *session);

// Starts or continues the player's attempt. Once the deal is done, the table
// shows that finished game, and anything further is practice. After --daily,
// the player is whoever the menu last named, unless --name1 says.
Saver *dailyOpen(Session *session);

// Adds the path of the player's attempt that was saved last.
bool dailyFindSave(const Session *session, StrBuf *path);

// Writes "Daily 2026-12-25" or "Practice 2026-12-25", and returns it.
const char *dailyLabel(const Options *options, char label[DAILY_LABEL_SIZE]);

// Adds a sentence if the player should know something as this game begins.
void dailyNotice(const Session *session, StrBuf *out);

// --- ending.c: What is said of a finished daily deal.

// Whether this is a daily deal at a terminal, where a view shows the standing
// alone, so that the result is said once. Scripts get the usual lines first.
bool dailyStandingIsAll(const Options *options);

// A GameType's tellStanding: the line to share and its strip, how the game
// compares with the player's recent ones, and the streak. The table leaves the
// first two in the terminal.
bool dailyTellStanding(const Session *session, const History *history,
                       StrBuf *standing, StrBuf *parting);

// For a text game that is beginning: prints the day's result if there is one
// already, and then any notice.
void dailyPrintOpening(const Session *session);

#endif
