// The table's keys, commands, clock and pauses.
#include "common/table/table.h"

enum {
    HURRIED_PAUSE = 400,
    HABIT_TIME = 500,
    FAR_AHEAD = 3 // with more keys than this waiting, nobody is watching
};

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
    panelShow(&table->screen, backdrop,
              (Panel){"How to play", table->program->tableHelp,
                      "x or any key closes this", NULL});
}

// screenPeek, with the clock running. It wakes only to show a new second.
static Key peek(Table *table, size_t place, Millis deadline)
{
    for (;;) {
        Millis start = systemNow();
        Millis toTick = SECOND - table->elapsed % SECOND;
        Millis until = start + toTick < deadline ? start + toTick : deadline;
        Key key = screenPeek(&table->screen, painterOf(table), place, until);
        Millis now = systemNow();
        // Any longer was spent suspended, or waiting for room.
        table->elapsed += now - start < toTick ? now - start : toTick;
        if (key.kind == KEY_STOP) {
            table->next = NEXT_QUIT;
        }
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
    bool kept = table->saved && (next == NEXT_QUIT || next == NEXT_MENU);
    const char *title = kept ? "Leave this game?" : "Give up this game?";
    const char *body = kept ? "It is saved: you can continue it later."
                            : "It is not over, and it will be lost.";
    return panelConfirm(&table->screen, painterOf(table), title, body,
                        next == NEXT_QUIT ? 'q' : 'y');
}

// Takes the key from the queue, and acts on an arrow or a command.
static void take(Table *table, Key key)
{
    screenDrop(&table->screen);
    table->steered = keyIsArrow(key);
    if (table->steered) {
        table->scene.steer(table->scene.view, key.kind);
    } else if (keyIsOneOf(key, "?")) {
        tableHelp(table, painterOf(table));
    } else if (isCommand(table, key) &&
               (!table->inProgress || confirmLeaving(table, nextFor(key)))) {
        table->next = nextFor(key);
    }
}

bool tableKey(Table *table, Key *key)
{
    while (table->next == NEXT_UNDECIDED) {
        *key = peek(table, 0, SCREEN_NO_DEADLINE);
        take(table, *key);
        if (key->kind != KEY_STOP && !isCommand(table, *key)) {
            return true;
        }
    }
    return false;
}

void tableIgnoreEcho(Table *table, Key key)
{
    if (key.kind != KEY_ENTER) {
        table->echo = key.kind == KEY_SPOT ? key : (Key){.kind = KEY_ENTER};
        table->echoUntil = systemNow() + HABIT_TIME;
    }
}

// Enter alone means "go on". After an arrow it means "this card".
static bool startsMove(const Table *table, Key key)
{
    return key.kind == KEY_SPOT || keyIsOneOf(key, table->scene.keys) ||
           (key.kind == KEY_ENTER && table->steered) ||
           (keyIsArrow(key) && !table->scene.steersInPauses);
}

void tablePause(Table *table, Millis length)
{
    if (table->next != NEXT_UNDECIDED) {
        return;
    }
    Millis start = systemNow();
    if (startsMove(table, peek(table, 0, start))) {
        // A move is waiting already. Hurry, but let what happens be seen.
        peek(table, FAR_AHEAD, start + HURRIED_PAUSE);
        return;
    }
    Key key = peek(table, 0, start + length);
    if (key.kind != KEY_NONE && !startsMove(table, key)) {
        take(table, key);
    }
}

void tableResult(Table *table, const char *title, const char *body)
{
    if (table->next == NEXT_UNDECIDED) {
        Panel panel = {title, body, "n new game|r same deal|o menu|q quit",
                       "nroq"};
        table->message[0] = '\0';
        table->next = nextFor(tablePanel(table, panel));
    }
}
