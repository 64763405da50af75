#include "common/table/table.h"

#include "common/base/number.h"

enum { WARNING_SHARE = 12 }; // a warning takes at most a twelfth of the rows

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
        int lines = canvasWrapSize(canvas, room.width, text).height;
        Rect band =
            rectTakeRows(&room, smaller(lines, whole.height / WARNING_SHARE));
        canvasFill(canvas, band, alarm, " ");
        if (band.height == lines) {
            canvasWrap(canvas, band, ALIGN_CENTRE, alarm, text, 0);
        } else {
            canvasPack(canvas, band, alarm, text);
        }
    }
    return room;
}
