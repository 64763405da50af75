#include "common/terminal/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/alloc.h"

static const Cell BLANK = {.glyph = " "};

Canvas canvasBlank(Theme theme, Size size)
{
    size_t count = (size_t)size.width * (size_t)size.height;
    Canvas canvas = {theme, size, reallocate(NULL, count * sizeof(Cell))};
    for (size_t i = 0; i < count; i++) {
        canvas.cells[i] = BLANK;
    }
    return canvas;
}

void canvasFree(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

Rect canvasWhole(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->size.width, canvas->size.height};
}

Rect rectRow(Rect rect, int row)
{
    return (Rect){rect.x, rect.y + (row < 0 ? rect.height + row : row),
                  rect.width, 1};
}

Rect rectTakeRows(Rect *rect, int rows)
{
    rows = larger(0, smaller(rows, rect->height));
    Rect taken = {rect->x, rect->y, rect->width, rows};
    rect->y += rows;
    rect->height -= rows;
    return taken;
}

Rect rectAlign(Rect rect, Align align, int width)
{
    return (Rect){rect.x + (rect.width - width) * (int)align / 2, rect.y, width,
                  rect.height};
}

Rect rectCentre(Rect rect, Size size)
{
    return (Rect){rect.x + (rect.width - size.width) / 2,
                  rect.y + (rect.height - size.height) / 2, size.width,
                  size.height};
}

Cell *canvasCell(const Canvas *canvas, int x, int y)
{
    if (x < 0 || y < 0 || x >= canvas->size.width || y >= canvas->size.height) {
        return NULL;
    }
    return &canvas->cells[y * canvas->size.width + x];
}

const char *canvasSymbol(const Canvas *canvas, const char *symbol,
                         const char *ascii)
{
    return canvas->theme.symbols ? symbol : ascii;
}

// These papers mark what is chosen, or whose turn it is.
static bool isHighlight(Colour paper)
{
    return paper == GOLD || paper == SKY || paper == PINK || paper == ORANGE;
}

// Covering half of a wide character blanks its other half.
static void put(Canvas *canvas, int x, int y, const Cell *cell)
{
    Cell *here = canvasCell(canvas, x, y);
    if (here == NULL) {
        return;
    }
    if (here->glyph[0] == '\0' && x > 0) {
        memcpy(here[-1].glyph, BLANK.glyph, GLYPH_SIZE);
    }
    if (x + 1 < canvas->size.width && here[1].glyph[0] == '\0') {
        memcpy(here[1].glyph, BLANK.glyph, GLYPH_SIZE);
    }
    *here = *cell;
}

void canvasFill(Canvas *canvas, Rect rect, Style style, const char *glyph)
{
    Style plain = {.paper = isHighlight(style.paper) ? REVERSED : UNPAINTED,
                   .bold = style.bold};
    Cell cell = {.style = canvas->theme.colour ? style : plain};
    snprintf(cell.glyph, sizeof cell.glyph, "%s", glyph);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            put(canvas, x, y, &cell);
        }
    }
}

bool canvasHasPixels(const Canvas *canvas)
{
    return canvas->theme.colour && canvas->theme.symbols;
}

// The paper is a cell's upper pixel, and a half block's ink is its lower one.
void canvasPixels(Canvas *canvas, Rect pixels, Colour colour)
{
    static const Cell split = {.glyph = "▄"};
    int bottom = pixels.y + pixels.height;
    for (int y = pixels.y / 2; 2 * y < bottom && pixels.height > 0; y++) {
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
            const Cell *old = canvasCell(canvas, x, y);
            if (old == NULL) {
                continue;
            }
            bool wasSplit = memcmp(old->glyph, split.glyph, GLYPH_SIZE) == 0;
            Colour below = wasSplit ? old->style.ink : old->style.paper;
            Colour upper = 2 * y >= pixels.y ? colour : old->style.paper;
            Colour lower = 2 * y + 1 < bottom ? colour : below;
            Cell cell = upper == lower ? BLANK : split;
            cell.style = (Style){lower, upper, false};
            put(canvas, x, y, &cell);
        }
    }
}

void canvasBox(Canvas *canvas, Rect rect, Style style)
{
    static const char *const parts[][3][3] = {
        {{".", "-", "."}, {"|", " ", "|"}, {"'", "-", "'"}},
        {{"╭", "─", "╮"}, {"│", " ", "│"}, {"╰", "─", "╯"}}};
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            int row = (y > 0) + (y == rect.height - 1);
            int col = (x > 0) + (x == rect.width - 1);
            canvasFill(canvas, (Rect){rect.x + x, rect.y + y, 1, 1}, style,
                       parts[canvas->theme.symbols][row][col]);
        }
    }
}

void canvasSetTarget(Canvas *canvas, Rect rect, ClickTarget target)
{
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            Cell *cell = canvasCell(canvas, x, y);
            if (cell != NULL) {
                cell->target = target;
            }
        }
    }
}
