// What is said of a finished daily deal.
#ifndef MEMORY_DAILY_ENDING_H
#define MEMORY_DAILY_ENDING_H

#include "common/app/game_type.h"

// A GameType's tellStanding. The standing has the streak, and how the game
// compares with the player's recent ones. The line to share and its strip are
// left in the terminal, and on the table they are in the standing too.
bool dailyTellStanding(const Session *session, const History *history,
                       StrBuf *standing, StrBuf *parting);

// For a text game that is beginning: prints the day's result if there is one
// already, and then any notice.
void dailyPrintOpening(const Session *session);

#endif
