#include "common/table/table.h"

#include <stdarg.h>
#include <string.h>

#include "common/base/alloc.h"

enum {
    HURRIED_PAUSE = 400,
    HABIT_TIME = 500,
    FAR_AHEAD = 3 // with more keys than this waiting, nobody is watching
};

enum { ROOM_FOR_BUTTONS = 56, MESSAGE_ROWS = 2, MESSAGE_SIZE = 400 };

struct Table {
    Screen screen;
    Frame frame;
    const char *help;
    WaitHook beforeWait;
    Progress *progress;
    long seed;
    Scene scene;
    char message[MESSAGE_SIZE];
    bool steered; // the last key was an arrow
    Key echo;     // ignored if it comes next, and before this time
    Millis echoUntil;
};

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

void tableBegin(Table *table, Progress *progress, long seed)
{
    table->progress = progress;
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

void tablePaint(void *subject, Canvas *canvas)
{
    const Table *table = subject;
    bool wide = canvas->size.width >= ROOM_FOR_BUTTONS;
    const char *newGame = wide ? "|n new game" : "|n new";
    bool offersNew = strchr(table->scene.keys, 'n') == NULL;
    char bar[MESSAGE_SIZE];
    snprintf(bar, sizeof bar, "? help|t tip|r %s%s|o menu|q quit",
             wide ? "same deal" : "redo", offersNew ? newGame : "");
    Rect room = framePaint(&table->frame, canvas, bar);

    long seconds = (long)(table->progress->elapsed / SECOND);
    snprintf(bar, sizeof bar, "seed %ld   time %ld:%02ld ", table->seed,
             seconds / 60, seconds % 60);
    canvasText(canvas, canvasWhole(canvas), ALIGN_RIGHT,
               (Style){CHALK, SHADE, false}, bar);

    room.height -= MESSAGE_ROWS;
    table->scene.paint(table->scene.view, canvas, room);
    Rect message = {0, room.y + room.height, room.width, MESSAGE_ROWS};
    canvasWrap(canvas, message, ALIGN_CENTRE, (Style){CHALK, FELT, true},
               table->message, 0);
}

// A scene may claim a command's key for a while.
static bool isCommand(const Table *table, Key key)
{
    return keyIsOneOf(key, "?rnoq") && !keyIsOneOf(key, table->scene.keys);
}

static Painter painterOf(Table *table)
{
    return (Painter){tablePaint, table};
}

Key tablePanel(Table *table, Panel panel)
{
    return panelShow(&table->screen, painterOf(table), panel);
}

void tableHelp(Table *table, Painter backdrop)
{
    panelShow(
        &table->screen, backdrop,
        (Panel){"How to play", table->help, "x or any key closes this", NULL});
}

// screenPeek, with the clock running. It wakes only to show a new second.
static Key peek(Table *table, size_t place, Millis deadline)
{
    table->beforeWait.call(table->beforeWait.context);
    for (;;) {
        Millis start = systemNow();
        Millis toTick = SECOND - table->progress->elapsed % SECOND;
        Millis until = start + toTick < deadline ? start + toTick : deadline;
        Key key = screenPeek(&table->screen, painterOf(table), place, until);
        Millis now = systemNow();
        // Any longer was spent suspended, or waiting for room.
        table->progress->elapsed += now - start < toTick ? now - start : toTick;
        bool echo = place == 0 && key.kind == table->echo.kind &&
                    (key.kind == KEY_ENTER || key.code == table->echo.code) &&
                    table->screen.lastByteAt < table->echoUntil;
        if (key.kind != KEY_NONE) {
            table->echoUntil = 0;
        }
        if (echo) {
            screenDrop(&table->screen);
        } else if (key.kind != KEY_NONE || now >= deadline) {
            return key;
        }
    }
}

static Next nextFor(Key key)
{
    switch (key.code) {
    case 'r':
        return NEXT_SAME_DEAL;
    case 'n':
        return NEXT_NEW_DEAL;
    case 'o':
        return NEXT_MENU;
    default:
        return NEXT_QUIT;
    }
}

static bool confirmLeaving(Table *table, Next next)
{
    const Progress *progress = table->progress;
    if (progress->numMoves == 0 || progress->finished) {
        return true;
    }
    bool kept =
        progress->saving == SAVED && (next == NEXT_QUIT || next == NEXT_MENU);
    const char *title = kept ? "Leave this game?" : "Give up this game?";
    const char *body = kept ? "It is saved: you can continue it later."
                            : "It is not over, and it will be lost.";
    return panelConfirm(&table->screen, painterOf(table), title, body,
                        next == NEXT_QUIT ? 'q' : 'y');
}

// Takes the key from the queue, and acts on an arrow or a command.
static Next obey(Table *table, Key key)
{
    screenDrop(&table->screen);
    table->steered = keyIsArrow(key);
    if (table->steered) {
        table->scene.steer(table->scene.view, key.kind);
    } else if (keyIsOneOf(key, "?")) {
        tableHelp(table, painterOf(table));
    } else if (key.kind == KEY_STOP ||
               (isCommand(table, key) && confirmLeaving(table, nextFor(key)))) {
        return nextFor(key);
    }
    return NEXT_GO_ON;
}

Next tableKey(Table *table, Key *key)
{
    Next next;
    do {
        *key = peek(table, 0, SCREEN_NO_DEADLINE);
        next = obey(table, *key);
    } while (next == NEXT_GO_ON && isCommand(table, *key));
    return next;
}

void tableIgnoreEcho(Table *table, Key key)
{
    if (key.kind != KEY_ENTER) {
        table->echo = key.kind == KEY_TARGET ? key : (Key){.kind = KEY_ENTER};
        table->echoUntil = systemNow() + HABIT_TIME;
    }
}

// Enter alone means "go on". After an arrow it means "this card".
static bool startsMove(const Table *table, Key key)
{
    return key.kind == KEY_TARGET || keyIsOneOf(key, table->scene.keys) ||
           (key.kind == KEY_ENTER && table->steered) ||
           (keyIsArrow(key) && !table->scene.steersInPauses);
}

Next tablePause(Table *table, Millis length)
{
    Millis start = systemNow();
    if (startsMove(table, peek(table, 0, start))) {
        // A move is waiting already. Hurry, but let what happens be seen.
        Key key = peek(table, FAR_AHEAD, start + HURRIED_PAUSE);
        return key.kind == KEY_STOP ? NEXT_QUIT : NEXT_GO_ON;
    }
    Key key = peek(table, 0, start + length);
    return key.kind == KEY_NONE || startsMove(table, key) ? NEXT_GO_ON
                                                          : obey(table, key);
}

Next tableResult(Table *table, const char *title, const char *body)
{
    Panel panel = {title, body, "n new game|r same deal|o menu|q quit", "nroq"};
    table->message[0] = '\0';
    return nextFor(tablePanel(table, panel));
}
