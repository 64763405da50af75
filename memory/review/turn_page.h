// The review's page for one turn: the board as it was, and what happened.
#ifndef MEMORY_TURN_PAGE_H
#define MEMORY_TURN_PAGE_H

#include "memory/review/pages.h"

// The words keep to the room, and the board may take the whole width.
void turnPagePaint(const Pages *pages, Canvas *canvas, Rect room, Rect whole);

#endif
