// What is behind the result of a game that ended happily.
#ifndef MEMORY_CELEBRATION_H
#define MEMORY_CELEBRATION_H

#include "common/terminal/canvas.h"
#include "memory/options.h"

// Whether the game is over, and is a person's win, a tie or a cleared board.
bool celebrationIsDue(const Session *session);

// Draws confetti, and the winning cards above and below the middle.
void celebrationPaint(Canvas *canvas, Rect area, const Session *session);

#endif
