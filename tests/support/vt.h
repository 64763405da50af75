// A model of a terminal: enough of xterm to follow what the games send.
#ifndef TESTS_VT_H
#define TESTS_VT_H

#include "common/base/strbuf.h"
#include "common/os/tty.h"

enum { VT_WIDTH = 200, VT_HEIGHT = 60, VT_MODES = 2048, VT_DEFAULT = -1 };

typedef struct {
    char glyph[16]; // empty to the right of a wide one
    int ink, paper; // in the 256-colour palette, or VT_DEFAULT
    bool bold, reversed;
} VtCell;

typedef struct {
    Size size;
    int x, y;
    VtCell pen;
    bool modes[VT_MODES]; // the private ones, by number
    int faults;           // unknown codes, and writes outside the screen
    VtCell cells[VT_HEIGHT][VT_WIDTH];
} Vt;

void vtStart(Vt *vt, Size size);

// Follows the bytes, up to any unfinished code. Returns how many it took.
size_t vtFeed(Vt *vt, const char *bytes);

// The screen as lines of text. It lasts until the next call.
const char *vtText(const Vt *vt);

// Finds where a text starts on the screen.
bool vtFind(const Vt *vt, const char *text, int *x, int *y);

#endif
