// What the table holds, and how it is drawn.
#include <stdarg.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/table/table_private.h"

enum { MESSAGE_ROWS = 2 };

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

void tableBegin(Table *table, MoveLog *log, long seed, Pace pace, bool onlyDeal)
{
    table->onlyDeal = onlyDeal;
    table->pace = pace;
    table->log = log;
    table->seed = seed;
    table->steered = false;
}

void tableSetScene(Table *table, Scene scene)
{
    table->scene = scene;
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

void tablePaint(void *subject, Canvas *canvas)
{
    const Table *table = subject;
    bool wide = canvas->size.width >= ROOM_FOR_BUTTONS;
    const char *newGame = wide ? "|n new game" : "|n new";
    bool offersNew = !table->onlyDeal && strchr(table->scene.keys, 'n') == NULL;
    char bar[MESSAGE_SIZE];
    snprintf(bar, sizeof bar, "? help|t hint|r %s%s|o menu|q quit",
             wide ? "same deal" : "again", offersNew ? newGame : "");
    Rect room = framePaint(&table->frame, canvas, bar);

    long seconds = (long)(table->log->elapsed / SECOND);
    snprintf(bar, sizeof bar, "seed %ld   time %ld:%02ld ", table->seed,
             seconds / 60, seconds % 60);
    canvasText(canvas, canvasWhole(canvas), ALIGN_RIGHT,
               (Style){CHALK, SHADE, false}, bar);

    room.height -= MESSAGE_ROWS;
    table->scene.paint(table->scene.view, canvas, room);
    Rect message = {0, room.y + room.height, room.width, MESSAGE_ROWS};
    message.height -= table->note[0] != '\0';
    canvasText(canvas, rectRow(message, MESSAGE_ROWS - 1), ALIGN_CENTRE,
               (Style){GOLD, FELT, false}, table->note);
    canvasWrap(canvas, message, ALIGN_CENTRE, (Style){CHALK, FELT, true},
               table->message, 0);
}
