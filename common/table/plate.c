#include "common/table/table.h"

enum { MARKER_WIDTH = 2, NARROW = 13, GAP = 2 };

Colour plateColour(int seat)
{
    static const Colour colours[MAX_SEATS] = {GOLD, SKY, PINK, ORANGE};
    return colours[seat];
}

// Whether the two texts fit one row, with a gap between them. "Player 3 3
// pairs" would be hard to read.
static bool bothFit(const Canvas *canvas, Rect row, const char *left,
                    const char *right)
{
    int gap = *right != '\0' ? GAP : 0;
    return canvasMeasure(canvas, left) + gap + canvasMeasure(canvas, right) <=
           row.width;
}

void platePaint(Canvas *canvas, Rect rect, Plate plate, int seat, bool lit)
{
    Style style = lit ? (Style){BLACK, plateColour(seat), true}
                      : (Style){plateColour(seat), SHADE, false};
    Rect row = rectRow(rect, (rect.height - 1) / 2);
    canvasFill(canvas, rect, style, " ");
    if (rect.width >= NARROW) {
        canvasText(canvas, row, ALIGN_LEFT, style,
                   lit ? canvasSymbol(canvas, "▸", ">") : "");
        row.x += MARKER_WIDTH;
        row.width -= MARKER_WIDTH + 1;
    }
    if (rect.height > 1) { // the score has a row of its own
        canvasText(canvas, rectRow(row, 1), ALIGN_LEFT, style, plate.score);
        plate.score = plate.shortScore = "";
    }
    const char *name = bothFit(canvas, row, plate.title, plate.score)
                           ? plate.title
                           : plate.name;
    const char *score = bothFit(canvas, row, name, plate.score)
                            ? plate.score
                            : plate.shortScore;
    int used = canvasText(canvas, row, ALIGN_RIGHT, style, score);
    row.width -= used + (used > 0);
    canvasText(canvas, row, ALIGN_LEFT, style, name);
}
