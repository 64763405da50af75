#include "common/terminal/sprite.h"

#include <limits.h>
#include <string.h>

static const Colour COLOURS[UCHAR_MAX + 1] = {
    ['r'] = RED,   ['o'] = ORANGE, ['y'] = YELLOW, ['g'] = GREEN,
    ['b'] = AZURE, ['a'] = BLUE,   ['s'] = SKY,    ['v'] = PURPLE,
    ['p'] = PINK,  ['n'] = BROWN,  ['k'] = BLACK,  ['w'] = WHITE};

char spritePixel(Sheet sheet, int number, int x, int y)
{
    int step = sheet.size.width + 1;
    int across = ((int)strlen(sheet.rows[0]) + 1) / step;
    const char *row = sheet.rows[number / across * sheet.size.height + y];
    return row[number % across * step + x];
}

Size spriteSize(Sheet sheet, Size room)
{
    Size size = sheet.size;
    int halves = larger(
        2, smaller(2 * room.width / size.width, 2 * room.height / size.height));
    return (Size){size.width * halves / 2, size.height * halves / 2};
}

// Each pixel that is drawn takes the colour of the sprite under its middle.
void spriteDraw(Canvas *canvas, Rect room, Sheet sheet, int number, Colour ink)
{
    Rect rect =
        rectCentre(room, spriteSize(sheet, (Size){room.width, room.height}));
    for (int y = 0; y < rect.height; y++) {
        int row = (2 * y + 1) * sheet.size.height / (2 * rect.height);
        for (int x = 0; x < rect.width; x++) {
            int col = (2 * x + 1) * sheet.size.width / (2 * rect.width);
            char letter = spritePixel(sheet, number, col, row);
            Colour colour = letter == '#' ? ink : COLOURS[(int)letter];
            if (colour != UNPAINTED) {
                canvasPixels(canvas, (Rect){rect.x + x, rect.y + y, 1, 1},
                             colour);
            }
        }
    }
}
