// The daily deal.
#ifndef MEMORY_DAILY_H
#define MEMORY_DAILY_H

#include "common/app/session.h"

// --- attempts.c: Where a player's attempts at the daily deals are kept. Each
// date has its own save, and another for practice, so one attempt never
// replaces another.

// If it has no game, its options still describe the attempt that was wanted.
typedef struct {
    Session session;
    Saver saver;
    StoreStatus status;
    Error error; // why its file was not read
} Attempt;

// The caller frees its session.
Attempt attemptLoad(const Session *player, Date date, bool practice);

// Replaces the saver with that of the player's last attempt, if that was
// written later. Returns false if the folder cannot be read.
bool attemptFindNewer(const Session *player, Saver *newest, Error *error);

// The history's line for the player's first attempt at this deal, or NULL.
const HistoryLine *attemptRecorded(const History *history,
                                   const Options *options);

// --- daily.c: The deal of the day, which is the same for everyone: its
// options, and which attempt at it a player gets.

#define DAILY_CHOICES "daily" // its key on the menu

// Gives the player the name that the menu last had, unless --name1 was given.
void dailyRecallName(Session *session);

// Refuses options, from the command line or a save, that would change the deal.
bool dailyCheckOptions(const Options *options, Error *error);

// Tells the menu how today's deal stands for its player.
void dailyLookUp(const GameType *type, MenuGame *offer);

extern const OwnSaves DAILY_SAVES;

// "Daily 2026-12-25" or "Practice 2026-12-25". It lasts until the next call.
const char *dailyLabel(const Options *options);

// Adds a sentence if the player should know something as this game begins.
void dailyNotice(const Session *session, StrBuf *out);

// --- ending.c: What is said of a finished daily deal.

// Whether this is a daily deal at a terminal. There the standing gives the
// result, so a view leaves out its own last lines. Scripts still get both.
bool dailyStandingIsAll(const Options *options);

// Adds the two lines to share, how the game compares with the player's recent
// ones, and the streak. The table leaves the first two in the terminal.
bool dailyTellStanding(const Session *session, const History *history,
                       StrBuf *standing, StrBuf *parting);

// Prints the two lines to share, for a first attempt that is finished.
void dailyPrintResult(const Session *first, const History *history);

// Prints any notice for a text game that is beginning. Practice that is resumed
// from its file starts with the day's result too.
void dailyPrintOpening(const Session *session);

#endif
