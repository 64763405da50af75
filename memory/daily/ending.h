// What is said of a finished daily deal.
#ifndef MEMORY_DAILY_ENDING_H
#define MEMORY_DAILY_ENDING_H

#include "common/app/game_type.h"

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
