// Reads what a game printed, whatever its wording, case and spacing.
#ifndef SUITE_MEMORY_WORDS_H
#define SUITE_MEMORY_WORDS_H

#include "script.h"

// Whether the text shows a card of this value, such as QH, Q or "queen".
bool suiteShowsValue(const char *text, char value);

// The number of lines that have the columns' letters, a to m.
int suiteCountHeadings(const char *text);

// Returns 1 or 2 for a name such as "Player 2", "player two" or "P2", or else
// 0.
int suitePlayerNumber(const char *name);

typedef enum { RIGHT, UNSURE, ABSENT, WRONG } Reading;

// An ending is all that a game printed after its last pick. The scores may be
// in cards or in pairs. They are wrong if each is given to the other player.
Reading suiteReadScores(const char *ending, const int cards[PLAYERS]);

// Every script ends with the same turn, so whatever differs between the endings
// is about the result. It is absent if nothing does, and wrong only if the
// ending plainly names another winner.
Reading suiteReadResult(const char *const endings[GAMES], Game game);

#endif
