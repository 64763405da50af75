// Usage: picture WIDTH HEIGHT COMMAND [KEYS TEXT]...
// Runs the command in a pseudo-terminal. Sends each lot of keys and waits for
// its text. Then prints what the terminal shows, as an SVG picture.
#include <stdlib.h>
#include <string.h>

#include "common/base/number.h"
#include "tests/support/pty.h"

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, CUBE = 16, GREYS = 232 };
enum { LIGHT = 0xDDDDDD, DARK = 0x000000 }; // a terminal's own colours

// xterm's palette: a cube of six levels to a side, and then a ramp of greys.
static int colourOf(int index, int usual)
{
    static const int levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    if (index < CUBE) {
        return usual;
    }
    if (index >= GREYS) {
        return 0x010101 * (8 + 10 * (index - GREYS));
    }
    index -= CUBE;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 |
           levels[index % 6];
}

static int inkOf(const VtCell *cell)
{
    return colourOf(cell->ink, cell->reversed ? DARK : LIGHT);
}

// The colour of a cell's upper or lower half. Like many terminals, this fills
// in block characters itself rather than leave them to a font.
static int halfColour(const VtCell *cell, int half)
{
    int ink = inkOf(cell);
    int paper = colourOf(cell->paper, cell->reversed ? LIGHT : DARK);
    if (strcmp(cell->glyph, "░") == 0) {
        return ((ink >> 2) & 0x3F3F3F) + 3 * ((paper >> 2) & 0x3F3F3F);
    }
    return strstr(half == 0 ? "▀█" : "▄█", cell->glyph) != NULL &&
                   cell->glyph[0] != '\0'
               ? ink
               : paper;
}

static void printColours(const VtCell row[], int width, int y, int half)
{
    for (int x = 0, end = 0; x < width; x = end) {
        int colour = halfColour(&row[x], half);
        while (end < width && halfColour(&row[end], half) == colour) {
            end++;
        }
        printf("<rect x='%d' y='%d' width='%d' height='%d' fill='#%06x'/>",
               x * CELL_WIDTH, y * CELL_HEIGHT + half * CELL_HEIGHT / 2,
               (end - x) * CELL_WIDTH, CELL_HEIGHT / 2, (unsigned)colour);
    }
}

static void printGlyph(const VtCell *cell, int x, int y)
{
    const char *glyph = cell->glyph;
    if (strstr(" ▀▄█░", glyph) == NULL) {
        glyph = strcmp(glyph, "<") == 0 ? "&lt;" : glyph;
        glyph = strcmp(glyph, "&") == 0 ? "&amp;" : glyph;
        printf("<text x='%d' y='%d' fill='#%06x'%s>%s</text>",
               x * CELL_WIDTH + CELL_WIDTH / 2,
               y * CELL_HEIGHT + CELL_HEIGHT * 3 / 4, (unsigned)inkOf(cell),
               cell->bold ? " font-weight='bold'" : "", glyph);
    }
}

static void printPicture(const Vt *vt)
{
    printf(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
        "font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' "
        "font-size='16' text-anchor='middle' shape-rendering='crispEdges'>\n",
        vt->size.width * CELL_WIDTH, vt->size.height * CELL_HEIGHT);
    for (int y = 0; y < vt->size.height; y++) {
        printColours(vt->cells[y], vt->size.width, y, 0);
        printColours(vt->cells[y], vt->size.width, y, 1);
        for (int x = 0; x < vt->size.width; x++) {
            printGlyph(&vt->cells[y][x], x, y);
        }
        putchar('\n');
    }
    puts("</svg>");
}

int main(int argc, char *argv[])
{
    long width;
    long height;
    if (argc < 4 || !parseNumber(argv[1], VT_WIDTH, &width) ||
        !parseNumber(argv[2], VT_HEIGHT, &height)) {
        return EXIT_FAILURE;
    }
    Pty *pty = ptyStart((Size){(int)width, (int)height}, argv[3]);
    bool shown = ptyWaitFor(pty, "q quit", true);
    for (int i = 4; shown && i + 1 < argc; i += 2) {
        ptySend(pty, argv[i]);
        shown = ptyWaitFor(pty, argv[i + 1], true);
    }
    printPicture(&pty->vt);
    ptyEnd(pty);
    return shown ? EXIT_SUCCESS : EXIT_FAILURE;
}
