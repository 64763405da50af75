// Draws the cards that have been won.
#ifndef MEMORY_PILE_H
#define MEMORY_PILE_H

#include "common/table/card_art.h"
#include "memory/options.h"

typedef struct {
    CardArt cards[NUM_OF_CARDS_IN_DECK];
    int count;
} Pile;

// What to put on a pile: each card won, or one for each pair.
typedef enum { EACH_CARD = 1, EACH_PAIR = 2 } Stride;

// Puts that player's cards on top of the pile, in the order they were won.
void pileAdd(Pile *pile, const Game *game, int seat, Stride stride);

// Each lays the cards out in the area, overlapping as much as they must: one
// from the top down, and the other from left to right.
void pilePaintDown(Canvas *canvas, Rect area, Align align,
                   const Options *options, const Pile *pile);
void pilePaintAcross(Canvas *canvas, Rect area, Align align,
                     const Options *options, const Pile *pile);

#endif
