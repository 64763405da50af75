// What the table holds, and how it is drawn.
#include <stdarg.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/table/table_private.h"

enum { MESSAGE_ROWS = 2, ROOM_FOR_BUTTONS = 58, LABEL_SIZE = 64 };

Table *tableOpen(Frame frame, const char *help, Theme theme,
                 WaitHook beforeWait)
{
    Table *table = allocate(sizeof *table);
    *table = (Table){.screen = {.theme = theme},
                     .frame = frame,
                     .help = help,
                     .beforeWait = beforeWait};
    return table;
}

void tableClose(Table *table)
{
    screenClose(&table->screen);
    free(table);
}

void tableBegin(Table *table, MoveLog *log, long seed, Pace pace)
{
    table->band = FELT;
    table->pace = pace;
    table->log = log;
    table->seed = seed;
    table->steered = false;
}

void tableSetScene(Table *table, Scene scene)
{
    table->scene = scene;
}

void tableTint(Table *table, Colour band)
{
    table->band = band;
}

Screen *tableScreen(Table *table)
{
    return &table->screen;
}

const Frame *tableFrame(const Table *table)
{
    return &table->frame;
}

void tableSay(Table *table, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(table->message, sizeof table->message, format, values);
    va_end(values);
}

void tableNote(Table *table, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(table->note, sizeof table->note, format, values);
    va_end(values);
}

Rect tablePaintBars(const Table *table, Canvas *canvas, const char *first)
{
    const Scene *scene = &table->scene;
    Frame frame = table->frame;
    if (scene->plain && scene->label == NULL) {
        frame.title = NULL;
    }
    char bar[MESSAGE_SIZE];
    bool wide = canvas->size.width >= ROOM_FOR_BUTTONS;
    const char *again = scene->onlyDeal ? "practice" : "same deal";
    const char *newGame = wide ? "n new game|" : "n new|";
    if (scene->onlyDeal || strchr(scene->keys, 'n') != NULL) {
        newGame = "";
    }
    snprintf(bar, sizeof bar, "%sr %s|%so menu|q quit", first,
             wide ? again : "again", newGame);
    Rect room = framePaint(&frame, canvas, bar);
    if (frame.title == NULL) {
        return room;
    }
    char seed[LABEL_SIZE];
    char clock[LABEL_SIZE];
    long seconds = (long)(table->log->elapsed / SECOND);
    snprintf(seed, sizeof seed, "seed %ld", table->seed);
    snprintf(clock, sizeof clock, "   time %ld:%02ld", seconds / 60,
             seconds % 60);
    snprintf(bar, sizeof bar, "%s%s ",
             scene->label != NULL ? scene->label : seed,
             scene->plain ? "" : clock);
    canvasText(canvas, canvasWhole(canvas), ALIGN_RIGHT,
               (Style){CHALK, SHADE, false}, bar);
    return room;
}

void tablePaint(void *subject, Canvas *canvas)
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
