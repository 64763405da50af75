// Pixel art, kept as text. A pixel is a letter: r red, o orange, y yellow,
// g green, b blue, a a darker blue, s sky, v violet, p pink, n brown, k black
// and w white. '#' is the caller's ink, and anything else is clear.
#ifndef COMMON_SPRITE_H
#define COMMON_SPRITE_H

#include "common/terminal/canvas.h"

// Sprites of one size stand side by side, a column apart, in bands of rows.
// They are numbered in reading order.
typedef struct {
    Size size;
    const char *const *rows;
} Sheet;

// The letter of one pixel of a sprite.
char spritePixel(Sheet sheet, int number, int x, int y);

// The size that one is drawn at in that room. It grows by halves, and never
// shrinks.
Size spriteSize(Sheet sheet, Size room);

// Draws one in the middle of a room that is measured in pixels.
void spriteDraw(Canvas *canvas, Rect room, Sheet sheet, int number, Colour ink);

#endif
