// Every escape code that is ever sent to a terminal.
#ifndef COMMON_ANSI_H
#define COMMON_ANSI_H

#include "common/terminal/canvas.h"

// xterm's private modes: 1049 the screen with no scrollback, 25 the cursor,
// 7 line wrapping, 1000 and 1006 clicks, 2004 marks around pasted text.
#define ANSI_ENTER                                                             \
    "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1006h\033[?2004h"
#define ANSI_LEAVE                                                             \
    "\033[0m\033[2J\033[H\033[?2004l\033[?1006l\033[?1000l\033[?7h\033[?25h"   \
    "\033[?1049l"

// Mode 2026 has a terminal show a frame all at once. Others ignore it.
#define ANSI_FRAME_START "\033[?2026h"
#define ANSI_FRAME_END "\033[?2026l"

// Adds the bytes that turn one picture into the next: none if they look alike.
// If their sizes differ, it starts by clearing the screen.
void ansiFrame(const Canvas *before, const Canvas *after, StrBuf *out);

#endif
