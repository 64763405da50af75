// Reads the scores and the result at the end of a game, in any wording.
//
// The scripts end with the same turn. So a sentence that ends one game, and not
// another, is about its result.
#ifndef SUITE_MEMORY_ENDING_H
#define SUITE_MEMORY_ENDING_H

#include "script.h"

typedef enum {
    RIGHT,
    UNSURE, // only a person can tell
    ABSENT,
    WRONG
} Reading;

// The scores may be in cards or in pairs. They are wrong if each is given to
// the other player.
Reading suiteReadScores(const char *ending, const int cards[PLAYERS]);

Reading suiteReadResult(const char *const texts[GAMES], Game game);

#endif
