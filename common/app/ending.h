// The end of a game on the table: who won it, and the tally of the games that
// the same players have finished since the program started.
#ifndef COMMON_ENDING_H
#define COMMON_ENDING_H

#include "common/app/game_type.h"

typedef struct {
    const Session *session;
    const char *unit;  // of the scores, such as "pair"
    const char *notes; // under the players; the arrows scroll them

    // The last two may be NULL.
    void (*paintPile)(Canvas *canvas, Rect area, Align align,
                      const Session *session, int seat, int tallest);
    Next (*review)(const Session *session, Table *table);
} Ending;

// Counts the game in the tally, and shows it until the player says what is
// next.
Next endingShow(Table *table, Ending ending);

#endif
