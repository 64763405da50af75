#include "memory/review/review_private.h"

enum { AXIS_WIDTH = 5, EIGHTHS = 8 };

// The turns share the columns evenly. In a long game several fall on one.
static int middleColumnOf(Rect plot, const Analysis *analysis, int number)
{
    return (2 * number + 1) * plot.width / (2 * (analysis->numTurns + 1));
}

static int turnAt(Rect plot, const Analysis *analysis, int column)
{
    return (2 * column + 1) * (analysis->numTurns + 1) / (2 * plot.width);
}

static void paintBar(Canvas *canvas, Rect bar, double height, bool chosen)
{
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄",
                                         "▅", "▆", "▇", "█"};
    static const char *const ascii[] = {" ", "_", "_", ".", ".",
                                        ":", ":", "#", "#"};
    Style style = {chosen ? GOLD : FAINT, chosen ? BLUE : SHADE, chosen};
    int left = (int)(height * bar.height * EIGHTHS + 0.5);
    for (int row = bar.height - 1; row >= 0; row--) {
        int part = left < EIGHTHS ? left : EIGHTHS;
        bool halfway = bar.height > 1 && 2 * row + 1 == bar.height;
        // In some fonts a block does not quite fill its cell.
        Style solid = {style.ink, style.ink, chosen};
        canvasFill(canvas, rectRow(bar, row), part == EIGHTHS ? solid : style,
                   part == 0 && halfway
                       ? canvasSymbol(canvas, "·", "-")
                       : canvasSymbol(canvas, blocks[part], ascii[part]));
        left -= part;
    }
}

// Labels the top, the bottom, and the middle if that is a row.
static void paintAxis(Canvas *canvas, Rect axis)
{
    static const char *const labels[] = {"100%", "50%", "0%"};
    for (int half = 0; half <= 2 && axis.height > 1; half++) {
        if (half != 1 || axis.height % 2 == 1) {
            canvasText(canvas, rectRow(axis, half * (axis.height - 1) / 2),
                       ALIGN_RIGHT, QUIET_TEXT, labels[half]);
        }
    }
}

// Puts a one-character mark under a turn.
static void paintMark(Canvas *canvas, Rect plot, const Analysis *analysis,
                      int number, Style style, const char *mark)
{
    Rect cell = {plot.x + middleColumnOf(plot, analysis, number),
                 plot.y + plot.height, 1, 1};
    canvasFill(canvas, cell, style, mark);
    canvasSetTarget(canvas, cell, FIRST_TARGET + GRAPH_TARGETS + number);
}

void graphPaint(Canvas *canvas, Rect area, const Analysis *analysis, int chosen)
{
    Rect plot = {area.x + AXIS_WIDTH, area.y, area.width - AXIS_WIDTH,
                 area.height - 1};
    paintAxis(canvas, (Rect){area.x, area.y, AXIS_WIDTH - 1, plot.height});
    for (int column = 0; column < plot.width; column++) {
        int number = column == middleColumnOf(plot, analysis, chosen)
                         ? chosen
                         : turnAt(plot, analysis, column);
        Rect bar = {plot.x + column, plot.y, 1, plot.height};
        paintBar(canvas, bar, analysis->turns[number].chance,
                 chosen > 0 && number == chosen);
        bar.height++;
        canvasSetTarget(canvas, bar, FIRST_TARGET + GRAPH_TARGETS + number);
    }
    for (int number = 0; (number = nextForgotten(analysis, number)) > 0;) {
        paintMark(canvas, plot, analysis, number, QUIET_TEXT, "f");
    }
    for (int i = smaller(analysis->numListed, NUM_COSTLIEST) - 1; i >= 0; i--) {
        const char digit[] = {(char)('1' + i), '\0'};
        paintMark(canvas, plot, analysis, analysis->mistakes[i].turn, GOLD_TEXT,
                  digit);
    }
    if (chosen > 0) {
        paintMark(canvas, plot, analysis, chosen, GOLD_TEXT,
                  canvasSymbol(canvas, "▲", "^"));
    }
}
