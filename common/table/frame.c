#include "common/table/table.h"

enum { WARNING_SHARE = 12 }; // a warning takes at most a twelfth of the rows

Rect framePaint(const Frame *frame, Canvas *canvas, const char *buttons)
{
    Rect whole = canvasWhole(canvas);
    Rect room = {0, 0, whole.width, whole.height - 1};
    if (frame->title != NULL) {
        canvasFill(canvas, rectTakeRows(&room, 1), BAR_TEXT, " ");
        canvasText(canvas, (Rect){1, 0, whole.width, 1}, ALIGN_LEFT, BAR_TITLE,
                   frame->title);
    }
    canvasFill(canvas, room, PLAIN_TEXT, " ");
    canvasFill(canvas, rectRow(whole, -1), BAR_TEXT, " ");
    canvasButtons(canvas, rectRow(whole, -1), buttons);

    const Style alarm = {WHITE, RED, true};
    int lines = canvasWrapSize(canvas, room.width, frame->warning->text).height;
    Rect band =
        rectTakeRows(&room, smaller(lines, whole.height / WARNING_SHARE));
    canvasFill(canvas, band, alarm, " ");
    canvasSqueeze(canvas, band, alarm, frame->warning->text);
    return room;
}
