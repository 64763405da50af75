// What the players are called.
#ifndef COMMON_PLAYERS_H
#define COMMON_PLAYERS_H

#include "common/app/game_type.h"

// A player who was given no name is "Player 2", with two exceptions. With
// saysYou, the only person in a game is "You". On the table, a computer goes by
// its level: "Easy", or "Easy 3" if another seat has that level too.
const char *playerName(const Options *options, int seat, int numSeats,
                       bool saysYou);

// The name, with "(easy)" or "(computer)" after a computer's.
const char *playerTitle(const Options *options, int seat, const char *name);

// Draws a player's plate with their score, in a unit such as "pair".
void playerPaintScore(Canvas *canvas, Rect plate, const Session *session,
                      int seat, const char *unit, bool lit);

// "has", or "have" after "You".
static inline const char *hasOrHave(const char *name)
{
    return strcmp(name, UNNAMED) == 0 ? "have" : "has";
}

#endif
