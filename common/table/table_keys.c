#include "common/table/table.h"

enum {
    HURRIED_PAUSE = 400, // a pause's length if the next move is already typed
    HABIT_TIME = 500,    // a second press this soon is taken to be an accident
    DRUMMING_GAP = 350,  // presses of Enter this close together are impatience
    FAR_AHEAD = 3        // more keys than this waiting skip a pause altogether
};

static const Key ENTER = {.kind = KEY_ENTER};

const Choice PACES[] = {
    {"slow", .about = "Cards stay up twice as long."},
    {"normal", .about = "Cards stay up for a second and a half."},
    {"fast", .about = "Cards stay up half as long."},
    {"key", .about = "Cards stay up until Enter, Space or a click."},
    {0}};

// What a pause lasts at each pace, in halves of its normal length.
static const Millis HALVES[] = {4, 2, 1, 2};

const char *describeStrayKey(Key key)
{
    if (key.typed >= RUNE_ASCII_END) {
        return "That key does nothing: use Latin letters.";
    }
    return key.kind == KEY_CHAR || key.kind == KEY_TAB || key.kind == KEY_OTHER
               ? "That key does nothing here. ? is help."
               : NULL;
}

Next tableNextFor(const Table *table, Key key)
{
    if (key.kind == KEY_STOP || keyIsOneOf(key, "q")) {
        return NEXT_QUIT;
    }
    if (keyIsOneOf(key, "n") && !table->scene.onlyDeal) {
        return NEXT_NEW_DEAL;
    }
    if (keyIsOneOf(key, "r")) {
        return NEXT_SAME_DEAL;
    }
    return keyIsOneOf(key, "o") ? NEXT_MENU : NEXT_GO_ON;
}

// A scene may claim a command's key for a while.
static bool isCommand(const Table *table, Key key)
{
    return (keyIsOneOf(key, "?") || tableNextFor(table, key) != NEXT_GO_ON) &&
           !keyIsOneOf(key, table->scene.keys);
}

// screenPeek, with the clock running. It wakes only to show a new second.
static Key peek(Table *table, size_t place, Millis deadline)
{
    table->beforeWait.call(table->beforeWait.context);
    for (;;) {
        Millis start = systemNow();
        Millis toTick = SECOND - table->log->elapsed % SECOND;
        Millis until = start + toTick < deadline ? start + toTick : deadline;
        Key key = screenPeek(&table->screen, place, until);
        Millis now = systemNow();
        // The clock leaves out time spent suspended or in too small a window.
        table->log->elapsed += now - start < toTick ? now - start : toTick;
        bool echo = place == 0 && key.kind == table->echo.kind &&
                    (key.code == table->echo.code ||
                     (key.kind == KEY_ENTER && table->echo.code == 0)) &&
                    table->screen.lastByteAt < table->echoUntil;
        if (key.kind != KEY_NONE) {
            table->echoUntil = echo && table->drumming ? now + DRUMMING_GAP : 0;
        }
        if (echo) {
            screenDrop(&table->screen);
        } else if (key.kind != KEY_NONE || now >= deadline) {
            return key;
        }
    }
}

static bool confirmLeaving(Table *table, Next next)
{
    const MoveLog *log = table->log;
    if (log->numMoves == 0 || log->finished) {
        return true;
    }
    bool kept =
        log->saving == SAVED && (next == NEXT_QUIT || next == NEXT_MENU);
    const char *title = kept ? "Leave this game?" : "Give up this game?";
    const char *body = kept ? "It is saved: you can continue it later."
                            : "It is not over, and it will be lost.";
    return panelConfirm(&table->screen, title, body,
                        next == NEXT_QUIT ? 'q' : 'y');
}

Next tableHandOver(Table *table, const char *title)
{
    table->beforeWait.call(table->beforeWait.context);
    Key key = {0};
    // Only v shows the cards, so that a stray Enter cannot.
    while (!keyIsOneOf(key, "v")) {
        key = panelShow(&table->screen, title,
                        "The other player should look away.",
                        "v view my cards|q quit");
        if (key.kind == KEY_STOP ||
            (keyIsOneOf(key, "q") && confirmLeaving(table, NEXT_QUIT))) {
            return NEXT_QUIT;
        }
    }
    return NEXT_GO_ON;
}

// Takes the key from the queue, and acts on a command.
static Next obey(Table *table, Key key)
{
    screenDrop(&table->screen);
    table->steered = keyIsArrow(key);
    if (keyIsOneOf(key, "?")) {
        panelTell(&table->screen, HELP_TITLE,
                  table->scene.help != NULL ? table->scene.help : table->help);
    } else if (key.kind == KEY_STOP ||
               (isCommand(table, key) &&
                confirmLeaving(table, tableNextFor(table, key)))) {
        return tableNextFor(table, key);
    }
    return NEXT_GO_ON;
}

Next tableKey(Table *table, Key *key)
{
    Next next;
    do {
        *key = peek(table, 0, SCREEN_NO_DEADLINE);
        table->note[0] = '\0';
        next = obey(table, *key);
    } while (next == NEXT_GO_ON && isCommand(table, *key));
    if (keyIsArrow(*key)) {
        table->scene.steer(table->scene.view, key->kind);
    } else if (next == NEXT_GO_ON && !keyIsOneOf(*key, table->scene.keys) &&
               describeStrayKey(*key) != NULL) {
        tableNote(table, "%s", describeStrayKey(*key));
    }
    return next;
}

static void expectEcho(Table *table, Key echo, bool drumming)
{
    table->echo = echo;
    table->drumming = drumming;
    table->echoUntil = systemNow() + (drumming ? DRUMMING_GAP : HABIT_TIME);
}

void tableDropKeys(Table *table)
{
    screenDropAll(&table->screen);
    expectEcho(table, ENTER, true);
}

void tableIgnoreEcho(Table *table, Key key)
{
    if (key.kind != KEY_ENTER) {
        expectEcho(table, key.kind == KEY_TARGET ? key : ENTER, false);
    }
}

// Enter alone means "go on". After an arrow it means "this card".
static bool startsMove(const Table *table, Key key)
{
    return key.kind == KEY_TARGET || keyIsOneOf(key, table->scene.keys) ||
           (key.kind == KEY_ENTER && table->steered) ||
           (keyIsArrow(key) && !table->scene.steersInPauses);
}

// Whether the key, which has been taken, ends the pause.
static bool endsPause(Table *table, Pause pause, bool endless, Key key,
                      Millis start)
{
    bool click = key.kind == KEY_TARGET || key.kind == KEY_CLICK;
    bool goOn = key.kind == KEY_ENTER || (endless ? click : pause.keepsMoves);
    if (!goOn || !(pause.mustBeSeen || endless)) {
        return goOn;
    }
    if (table->screen.lastByteAt - start < HABIT_TIME) {
        return false;
    }
    // A double press must not go on to turn a card.
    expectEcho(table, key, false);
    return true;
}

Next tablePause(Table *table, Pause pause)
{
    bool endless = pause.showsCards && table->pace == PACE_KEY;
    Millis length = pause.length * HALVES[table->pace] / 2;
    Millis start = systemNow();
    Next next = NEXT_GO_ON;
    tableNote(table, "%s", endless ? "Enter, Space or a click goes on." : "");
    while (next == NEXT_GO_ON) {
        Key key = peek(table, 0, endless ? SCREEN_NO_DEADLINE : start + length);
        if (key.kind == KEY_NONE) {
            break;
        }
        if (pause.keepsMoves && !endless && startsMove(table, key)) {
            // The next move is typed already, so show this one only briefly.
            length = HURRIED_PAUSE * HALVES[table->pace] / 2;
            key = peek(table, FAR_AHEAD, start + length);
            next = key.kind == KEY_STOP ? NEXT_QUIT : NEXT_GO_ON;
            break;
        }
        next = obey(table, key);
        if (keyIsArrow(key) && table->scene.steersInPauses) {
            table->scene.steer(table->scene.view, key.kind);
        }
        if (isCommand(table, key)) {
            start = systemNow(); // a panel hid the cards, so start again
        } else if (endsPause(table, pause, endless, key, start)) {
            break;
        }
    }
    table->note[0] = '\0';
    return next;
}
