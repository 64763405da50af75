// Draws what surrounds every screen: the felt, the bars and a warning.
#ifndef COMMON_FRAME_H
#define COMMON_FRAME_H

#include "common/base/error.h"
#include "common/terminal/canvas.h"

typedef struct {
    const char *title;    // NULL for no top bar
    const Error *warning; // shown for as long as it is set
} Frame;

// Returns the room that is left. The buttons are as for canvasButtons.
Rect framePaint(const Frame *frame, Canvas *canvas, const char *buttons);

// Draws a player's name and score; the name is cut short if need be.
void framePaintPlayer(Canvas *canvas, Rect row, Align align, const char *name,
                      const char *score, bool active);

#endif
