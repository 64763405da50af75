// Draws what surrounds a game's scene: the bars, the message and the names.
#include "common/table/table.h"

#include <string.h>

enum { ROOM_FOR_BUTTONS = 56, MESSAGE_ROWS = 2, STATUS_SIZE = 64 };

Rect tablePaintFrame(const Table *table, Canvas *canvas, const char *buttons)
{
    const Style bar = {CHALK, SHADE, false};
    Rect whole = canvasWhole(canvas);
    Rect room = {0, 1, whole.width, whole.height - 2};
    canvasFill(canvas, room, (Style){CHALK, FELT, false}, " ");
    canvasFill(canvas, rectRow(whole, 0), bar, " ");
    canvasFill(canvas, rectRow(whole, -1), bar, " ");
    canvasText(canvas, (Rect){1, 0, whole.width, 1}, ALIGN_LEFT,
               (Style){GOLD, SHADE, true}, table->program->title);
    canvasButtons(canvas, rectRow(whole, -1), SHADE, buttons);
    if (table->warning[0] != '\0') {
        const Style alarm = {WHITE, RED, true};
        canvasFill(canvas, rectRow(room, 0), alarm, " ");
        canvasText(canvas, room, ALIGN_CENTRE, alarm, table->warning);
        room.y++;
        room.height--;
    }
    return room;
}

void tablePaint(void *subject, Canvas *canvas)
{
    const Table *table = subject;
    bool wide = canvas->size.width >= ROOM_FOR_BUTTONS;
    const char *newGame = wide ? "|n new game" : "|n new";
    bool offersNew = strchr(table->scene.keys, 'n') == NULL;
    char buttons[STATUS_SIZE];
    textFormat(buttons, sizeof buttons, "? help|t tip|r %s%s|o menu|q quit",
               wide ? "same deal" : "redo", offersNew ? newGame : "");
    Rect room = tablePaintFrame(table, canvas, buttons);

    char status[STATUS_SIZE];
    long seconds = (long)(table->elapsed / SECOND);
    textFormat(status, sizeof status, "seed %ld   time %ld:%02ld ", table->seed,
               seconds / 60, seconds % 60);
    canvasText(canvas, canvasWhole(canvas), ALIGN_RIGHT,
               (Style){CHALK, SHADE, false}, status);

    room.height -= MESSAGE_ROWS;
    table->scene.paint(table->scene.view, canvas, room);
    Rect message = {0, room.y + room.height, room.width, MESSAGE_ROWS};
    canvasWrap(canvas, message, ALIGN_CENTRE, (Style){CHALK, FELT, true},
               table->message, 0);
}

void tablePaintPlayer(Canvas *canvas, Rect row, Align align, const char *name,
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
