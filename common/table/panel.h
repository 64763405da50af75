// A box of text over a picture, which waits for an answer.
#ifndef COMMON_PANEL_H
#define COMMON_PANEL_H

#include "common/terminal/screen.h"

typedef struct {
    const char *title;
    const char *body;    // wrapped; the arrows scroll it if it is long
    const char *buttons; // as for canvasButtons
    const char *answers; // the characters that close it; NULL for any key
} Panel;

// Returns the key that closed it, or KEY_STOP.
Key panelShow(Screen *screen, Painter backdrop, Panel panel);

// Shows something to be read, until any key.
void panelTell(Screen *screen, Painter backdrop, const char *title,
               const char *body);

// Asks a question that y answers, or the key `again`. Any other key is a no.
bool panelConfirm(Screen *screen, Painter backdrop, const char *title,
                  const char *body, int again);

#endif
