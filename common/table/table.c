#include "common/table/table.h"

#include <string.h>

enum { MESSAGE_ROWS = 2, ROOM_FOR_BUTTONS = 58 };

Rect tablePaintBars(const Table *table, Canvas *canvas, const char *first)
{
    const Scene *scene = &table->scene;
    bool wide = canvas->size.width >= ROOM_FOR_BUTTONS;
    const char *again = scene->onlyDeal ? "practice" : "same deal";
    const char *newGame = wide ? "n new game|" : "n new|";
    if (scene->onlyDeal || strchr(scene->keys, 'n') != NULL) {
        newGame = "";
    }
    const char *buttons = FORMATTED("%sr %s|%so menu|q quit", first,
                                    wide ? again : "again", newGame);
    if (scene->plain && scene->label == NULL) {
        return framePaint(&(Frame){NULL, table->frame.warning}, canvas,
                          buttons);
    }
    Rect room = framePaint(&table->frame, canvas, buttons);
    long seconds = (long)(table->log->elapsed / SECOND);
    const char *clock =
        FORMATTED("   time %ld:%02ld", seconds / 60, seconds % 60);
    const char *label =
        scene->label ? scene->label : FORMATTED("seed %ld", table->seed);
    canvasText(canvas, canvasWhole(canvas), ALIGN_RIGHT, BAR_TEXT,
               FORMATTED("%s%s ", label, scene->plain ? "" : clock));
    return room;
}

static void paint(void *subject, Canvas *canvas)
{
    const Table *table = subject;
    Rect room = tablePaintBars(table, canvas, "? help|t hint|");
    room.height -= MESSAGE_ROWS;
    table->scene.paint(table->scene.view, canvas, room);

    bool tinted = table->band != FELT;
    Style style = {tinted ? BLACK : CHALK, table->band, true};
    Rect message = {0, room.y + room.height, room.width, MESSAGE_ROWS};
    canvasFill(canvas, message, style, " ");
    canvasText(canvas, rectRow(message, -1), ALIGN_CENTRE,
               (Style){tinted ? BLACK : GOLD, table->band, false}, table->note);
    message.height -= table->note[0] != '\0';
    canvasWrap(canvas, message, ALIGN_CENTRE, style, table->message, 0);
}

void tableBegin(Table *table, MoveLog *log, long seed, Pace pace)
{
    table->screen.painter = (Painter){paint, table};
    table->band = FELT;
    table->pace = pace;
    table->log = log;
    table->seed = seed;
    table->steered = false;
}
