// Draws the cards that a player has won: one for each pair.
#ifndef MEMORY_PILE_H
#define MEMORY_PILE_H

#include "common/terminal/canvas.h"
#include "memory/options.h"

// Lays them out in rows from the top of the area, none taller than so many
// rows. Every player's cards are the same size, so that piles can be compared.
// Where their faces would not fit, each is a mark in the player's colour.
void pilePaint(Canvas *canvas, Rect area, Align align, const Session *session,
               int seat, int tallest);

#endif
