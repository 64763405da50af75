// The deal of the day, which is the same for everyone: its options, and which
// attempt at it a player gets.
#ifndef MEMORY_DAILY_H
#define MEMORY_DAILY_H

#include "common/app/saver.h"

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

#endif
