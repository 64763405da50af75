// A full-screen terminal: keeps a picture on it and queues its keys.
#ifndef COMMON_SCREEN_H
#define COMMON_SCREEN_H

#include "common/terminal/canvas.h"
#include "common/terminal/keys.h"

enum { SCREEN_MIN_WIDTH = 44, SCREEN_MIN_HEIGHT = 12, KEY_QUEUE_SIZE = 64 };

#define SCREEN_NO_DEADLINE INT64_MAX

// Draws a whole frame onto a blank canvas of at least the minimum size.
typedef struct {
    void (*paint)(void *subject, Canvas *canvas);
    void *subject;
} Painter;

// Start from {0}, and set the theme. The first wait takes over the terminal.
typedef struct {
    Theme theme;
    Painter painter; // of the picture that is up while it waits
    bool open;
    bool stopped; // for good: a signal, a lost terminal, or q without room
    Canvas shown;
    KeyDecoder decoder;
    Millis lastByteAt;
    Key queue[KEY_QUEUE_SIZE];
    size_t queued;
} Screen;

// What the environment allows, less symbols if ascii is set.
Theme screenTheme(bool ascii);

// Shows the picture and waits for the key at this place in the queue, which it
// leaves there. Returns KEY_NONE at the deadline. While the window is too
// small it asks for room instead, and the deadline waits too.
Key screenPeek(Screen *screen, size_t place, Millis deadline);

// Removes the first key of the queue.
void screenDrop(Screen *screen);

// Shows the picture, and forgets every key that has been typed so far.
void screenDropAll(Screen *screen);

// Makes this its painter, waits for a key, and takes it.
Key screenKey(Screen *screen, Painter painter);

void screenClose(Screen *screen);

#endif
