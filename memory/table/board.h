// Draws a board of cards with its labels, as large as fits.
#ifndef MEMORY_BOARD_H
#define MEMORY_BOARD_H

#include "common/table/card_art.h"
#include "memory/options.h"

// How a card looks face up, on that paper.
CardArt boardFace(const Card *card, Colour paper);

// The cards are by place, and a click on one is FIRST_TARGET plus its place.
// The labels of the `lit` row and column stand out. Returns the part of the
// area that it used.
Rect boardPaint(Canvas *canvas, Rect area, const Options *options,
                const CardArt cards[NUM_OF_CARDS_IN_DECK], Pick lit);

#endif
