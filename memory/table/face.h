// Draws one card, as a playing card, a picture or words, as the options say.
// Cards are measured in pixels, two to a row, and include the gap between
// one row of them and the next.
#ifndef MEMORY_FACE_H
#define MEMORY_FACE_H

#include "common/table/card_art.h"
#include "memory/options.h"

// The largest card that fits the room.
Size faceSize(const Canvas *canvas, const Options *options, Size room);

// The smallest card on which every face can be made out. Words that are
// longer than that width need a card on which they can wrap.
Size faceLeastSize(const Canvas *canvas, const Options *options, int width);

// The columns that the longest of the cards' texts, or names, takes.
int faceLongestText(const Canvas *canvas, const Options *options);

// Clears the cells on which cards are to be drawn.
void faceClear(Canvas *canvas, Rect cells);

// The card's size must come from faceSize. Returns the cells that it is on.
Rect faceDraw(Canvas *canvas, const Options *options, Rect pixels, CardArt art);

#endif
