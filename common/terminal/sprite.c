#include "common/terminal/sprite.h"

#include <limits.h>

static const Colour COLOURS[UCHAR_MAX + 1] = {
    ['r'] = RED,   ['o'] = ORANGE, ['y'] = YELLOW, ['g'] = GREEN,
    ['b'] = AZURE, ['a'] = BLUE,   ['s'] = SKY,    ['v'] = PURPLE,
    ['p'] = PINK,  ['n'] = BROWN,  ['k'] = BLACK,  ['w'] = WHITE};

Size spriteSize(Sprite sprite, Size room)
{
    int across = 2 * room.width / sprite.size.width;
    int down = 2 * room.height / sprite.size.height;
    int halves = across < down ? across : down;
    return halves <= 2 ? sprite.size
                       : (Size){sprite.size.width * halves / 2,
                                sprite.size.height * halves / 2};
}

// The colour under the middle of a pixel, when the sprite covers the rectangle.
// UNPAINTED if it is clear.
static Colour colourAt(Sprite sprite, Rect rect, int x, int y, Colour ink)
{
    int col = (2 * x + 1) * sprite.size.width / (2 * rect.width);
    int row = (2 * y + 1) * sprite.size.height / (2 * rect.height);
    char letter = sprite.pixels[row * sprite.sheetWidth + col];
    return letter == '#' ? ink : COLOURS[(unsigned char)letter];
}

void spriteDraw(Canvas *canvas, Rect room, Sprite sprite, Colour ink)
{
    Rect rect =
        rectCentre(room, spriteSize(sprite, (Size){room.width, room.height}));
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            Colour colour = colourAt(sprite, rect, x, y, ink);
            if (colour != UNPAINTED) {
                canvasPixels(canvas, (Rect){rect.x + x, rect.y + y, 1, 1},
                             colour);
            }
        }
    }
}
