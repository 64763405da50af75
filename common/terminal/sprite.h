// Pixel art, kept as text. A pixel is a letter: r red, o orange, y yellow,
// g green, b blue, a a darker blue, s sky, v violet, p pink, n brown, k black
// and w white. '#' is the caller's ink, and anything else is clear.
#ifndef COMMON_SPRITE_H
#define COMMON_SPRITE_H

#include "common/terminal/canvas.h"

typedef struct {
    const char *pixels; // its top left corner, on a sheet that may hold others
    int sheetWidth;
    Size size;
} Sprite;

// The size that it is drawn at in that room. It grows by halves, and never
// shrinks.
Size spriteSize(Sprite sprite, Size room);

// Draws it in the middle of a room that is measured in pixels.
void spriteDraw(Canvas *canvas, Rect room, Sprite sprite, Colour ink);

#endif
