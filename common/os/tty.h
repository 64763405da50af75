// The terminal as a device: raw keys, its size, and the signals that concern
// it. Written in posix/ and in windows/.
#ifndef COMMON_TTY_H
#define COMMON_TTY_H

#include <stdbool.h>
#include <stddef.h>

#include "common/os/system.h"

typedef struct {
    int width;
    int height;
} Size;

enum { TTY_USUAL_WIDTH = 80, TTY_USUAL_HEIGHT = 24, TTY_FOREVER = -1 };

// Whether input and output are both a terminal that takes escape codes.
bool ttyIsCapable(void);

// What else to tell a user whose terminal is not; it follows a word.
extern const char TTY_ADVICE[];

// The usual size stands in, if the terminal does not know its own.
Size ttySize(void);

// Takes over the terminal, and sends the first codes. Every way out, exit()
// included, sends the second and gives it back.
void ttyOpen(const char *enterCodes, const char *leaveCodes);
void ttyClose(void);

typedef enum {
    TTY_INPUT,
    TTY_NOTHING, // the time ran out
    TTY_REDRAW,  // resized, or back in the foreground
    TTY_STOP     // told to end, or the terminal has gone
} TtyEvent;

// Waits for something to happen. *size is the buffer's room on the way in,
// and the number of bytes read on the way out.
TtyEvent ttyWait(Millis timeout, unsigned char *buffer, size_t *size);

// If this fails, the next ttyWait returns TTY_STOP.
void ttyWrite(const char *bytes, size_t size);

// Whether the terminal stopped answering while we had it.
bool ttyIsGone(void);

// After TTY_STOP and ttyClose: if a signal caused it, dies of that signal, as
// a shell expects.
void ttyPassOnSignal(void);

#endif
