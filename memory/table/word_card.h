// Draws a card that has words on it: a list's, or a picture's name.
#ifndef MEMORY_WORD_CARD_H
#define MEMORY_WORD_CARD_H

#include "common/table/card_art.h"

// The card for a room, where the longest text takes so many columns. Both
// sizes are in cells.
Size wordCardSize(Size room, int longest);

// Whether a card of that size holds the text without breaking a word.
bool wordCardHolds(Canvas *canvas, Size card, const char *text);

// Draws the text on a blank card of the art's paper. A card from the second
// side of a list has another colour, a patterned edge and lighter letters.
// Returns false if the end of the text had to be left out.
bool wordCardDraw(Canvas *canvas, Rect cells, CardArt art, const char *text,
                  bool secondSide);

#endif
