// Draws a player's name and score, in a colour that is theirs alone.
#ifndef MEMORY_PLATE_H
#define MEMORY_PLATE_H

#include "common/terminal/canvas.h"
#include "memory/options.h"

Colour plateColour(int seat);

// Fills the rectangle, which is one to three rows high. A lit plate is all in
// the player's colour. What does not fit is shortened or left out.
void platePaint(Canvas *canvas, Rect plate, const Session *session, int seat,
                bool lit);

#endif
