// Draws playing cards, from two cells up to any size.
#ifndef COMMON_TABLE_CARD_ART_H
#define COMMON_TABLE_CARD_ART_H

#include "common/terminal/sprite.h"

typedef enum { PIP_SPADE, PIP_HEART, PIP_CLUB, PIP_DIAMOND } Pip;

// A blank card is a face with nothing on it yet.
typedef enum { CARD_ABSENT, CARD_BACK, CARD_FACE, CARD_BLANK } CardSide;

typedef struct {
    CardSide side;
    int rank; // 1 for an ace, up to 13 for a king
    Pip pip;
    Colour paper; // of a face: WHITE, or a tint that says something
    bool cursor;  // its marks need a free column on either side
} CardArt;

// The largest card that fits the room, up to one with all its pips. The
// smallest is 2x1, fit or not.
Size cardSize(Size room);

// The same, with no upper limit.
Size cardSizeToFill(Size room);

void cardDraw(Canvas *canvas, Rect rect, CardArt card);

// The suit's symbol or letter. Without colour, the red suits are hollow.
const char *cardPip(const Canvas *canvas, Pip pip);

#endif
