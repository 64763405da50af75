#include "common/table/table.h"

#include "common/base/number.h"

enum { WARNING_SHARE = 12 }; // a warning may take one row in so many

Rect framePaint(const Frame *frame, Canvas *canvas, const char *buttons)
{
    const Style bar = {CHALK, SHADE, false};
    Rect whole = canvasWhole(canvas);
    int top = frame->title != NULL;
    Rect room = {0, top, whole.width, whole.height - top - 1};
    canvasFill(canvas, rectRow(whole, 0), bar, " ");
    canvasFill(canvas, rectRow(whole, -1), bar, " ");
    canvasFill(canvas, room, (Style){CHALK, FELT, false}, " ");
    if (frame->title != NULL) {
        canvasText(canvas, (Rect){1, 0, whole.width, 1}, ALIGN_LEFT,
                   (Style){GOLD, SHADE, true}, frame->title);
    }
    canvasButtons(canvas, rectRow(whole, -1), SHADE, buttons);
    if (errorIsSet(frame->warning)) {
        const Style alarm = {WHITE, RED, true};
        const char *text = frame->warning->text;
        int lines = canvasWrap(canvas, (Rect){.width = room.width},
                               ALIGN_CENTRE, alarm, text, 0);
        Rect band =
            rectTakeRows(&room, smaller(lines, whole.height / WARNING_SHARE));
        canvasFill(canvas, band, alarm, " ");
        if (band.height == lines) {
            canvasWrap(canvas, band, ALIGN_CENTRE, alarm, text, 0);
        } else {
            canvasPack(canvas, band, ALIGN_LEFT, alarm, text);
        }
    }
    return room;
}

void framePaintPlayer(Canvas *canvas, Rect row, Align align, const char *name,
                      const char *score, bool active)
{
    Style style =
        active ? (Style){BLACK, GOLD, true} : (Style){CHALK, FELT, false};
    const char *marker = active ? canvasSymbol(canvas, "▸ ", "> ") : "  ";
    int scoreWidth = canvasMeasure(canvas, score);
    int margins = canvasMeasure(canvas, marker) + 2;
    int width = canvasMeasure(canvas, name) + scoreWidth + margins;
    width = width < row.width ? width : row.width;

    Rect plate = {row.x + (row.width - width) * (int)align / 2, row.y, width,
                  1};
    canvasFill(canvas, plate, style, " ");
    int x = plate.x + canvasText(canvas, plate, ALIGN_LEFT, style, marker);
    canvasText(canvas, (Rect){x, row.y, width - scoreWidth - margins, 1},
               ALIGN_LEFT, style, name);
    plate.width--;
    canvasText(canvas, plate, ALIGN_RIGHT, style, score);
}
