#include "common/terminal/screen.h"

#include <stdlib.h>
#include <string.h>

#include "common/terminal/ansi.h"

enum { MAX_WIDTH = 600, MAX_HEIGHT = 200 };

Theme screenTheme(bool ascii)
{
    const char *noColour = getenv("NO_COLOR");
    const char *term = getenv("TERM");
    bool monochrome = (noColour != NULL && *noColour != '\0') ||
                      (term != NULL && strncmp(term, "vt", 2) == 0);
    bool utf8 = systemIsUtf8();
    return (Theme){
        .colour = !monochrome, .utf8 = utf8, .symbols = utf8 && !ascii};
}

static bool hasRoom(const Canvas *canvas)
{
    return canvas->size.width >= SCREEN_MIN_WIDTH &&
           canvas->size.height >= SCREEN_MIN_HEIGHT;
}

static void paintRoomRequest(Canvas *canvas)
{
    Rect room = canvasWhole(canvas);
    room.width += room.width == 1; // the least that text can wrap to
    const char *request = FORMATTED(
        "Too small: make the window at least %dx%d, or press q to quit.",
        SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT);
    canvasWrap(canvas, room, ALIGN_LEFT, (Style){0}, request, 0);
}

// Sends what has changed, or else the whole picture afresh.
static void show(Screen *screen, bool afresh)
{
    Size size = ttySize();
    size = (Size){smaller(size.width, MAX_WIDTH),
                  smaller(size.height, MAX_HEIGHT)};
    Canvas next = canvasBlank(screen->theme, size);
    if (hasRoom(&next)) {
        screen->painter.paint(screen->painter.subject, &next);
    } else {
        paintRoomRequest(&next);
    }
    StrBuf frame = {0};
    ansiFrame(afresh ? &(Canvas){0} : &screen->shown, &next, &frame);
    ttyWrite(frame.data, frame.length);
    strbufFree(&frame);
    canvasFree(&screen->shown);
    screen->shown = next;
}

// While the window is too small to show the game, only q and Ctrl-L count.
static void enqueue(Screen *screen, Key key)
{
    if (key.kind == KEY_REDRAW) {
        show(screen, true);
    } else if (!hasRoom(&screen->shown)) {
        screen->stopped = screen->stopped || keyIsOneOf(key, "q");
    } else if (key.kind != KEY_NONE) {
        screen->queue[screen->queued++] = key;
    }
}

// Waits once, and deals with whatever happens.
static void listen(Screen *screen, Millis deadline)
{
    Millis patience = keysPatience(&screen->decoder);
    Millis silentAt =
        patience < 0 ? SCREEN_NO_DEADLINE : screen->lastByteAt + patience;
    Millis until = silentAt < deadline ? silentAt : deadline;
    Millis now = systemNow();
    Millis timeout = until > now ? until - now : 0;

    unsigned char bytes[KEY_QUEUE_SIZE];
    size_t size = KEY_QUEUE_SIZE - screen->queued; // a byte is a key at most
    switch (ttyWait(until == SCREEN_NO_DEADLINE ? TTY_FOREVER : timeout, bytes,
                    &size)) {
    case TTY_INPUT:
        screen->lastByteAt = systemNow();
        for (size_t i = 0; i < size; i++) {
            enqueue(screen, keysFeed(&screen->decoder, bytes[i]));
        }
        break;
    case TTY_NOTHING:
        if (systemNow() >= silentAt) {
            enqueue(screen, keysSilence(&screen->decoder));
        }
        break;
    case TTY_REDRAW:
        show(screen, true);
        break;
    case TTY_STOP:
        screen->stopped = true;
        break;
    }
}

// A queued click goes by what is on the screen when it is taken from the queue.
static Key resolve(const Screen *screen, Key key)
{
    const Cell *cell = canvasCell(&screen->shown, key.x, key.y);
    if (key.kind != KEY_CLICK || cell == NULL || cell->target == NO_TARGET) {
        return key;
    }
    key.kind = cell->target < FIRST_TARGET ? KEY_CHAR : KEY_TARGET;
    key.code = cell->target - (key.kind == KEY_CHAR ? 0 : FIRST_TARGET);
    return key;
}

Key screenPeek(Screen *screen, size_t place, Millis deadline)
{
    if (!screen->open) {
        screen->open = true;
        ttyOpen(ANSI_ENTER, ANSI_LEAVE);
    }
    show(screen, false);
    while (!screen->stopped) {
        if (!hasRoom(&screen->shown)) {
            screen->queued = 0;
            listen(screen, SCREEN_NO_DEADLINE);
        } else if (screen->queued > place) {
            return resolve(screen, screen->queue[place]);
        } else if (systemNow() >= deadline) {
            return (Key){.kind = KEY_NONE};
        } else {
            listen(screen, deadline);
        }
    }
    return (Key){.kind = KEY_STOP};
}

void screenDrop(Screen *screen)
{
    if (screen->queued > 0) {
        screen->queued--;
        memmove(screen->queue, screen->queue + 1, screen->queued * sizeof(Key));
    }
}

void screenDropAll(Screen *screen)
{
    screenPeek(screen, 0, 0);
    do { // the terminal may hold more keys than the queue does
        screen->queued = 0;
        listen(screen, 0);
    } while (screen->queued > 0);
}

Key screenKey(Screen *screen, Painter painter)
{
    screen->painter = painter;
    Key key = screenPeek(screen, 0, SCREEN_NO_DEADLINE);
    screenDrop(screen);
    return key;
}

void screenClose(Screen *screen)
{
    ttyClose();
    canvasFree(&screen->shown);
}
