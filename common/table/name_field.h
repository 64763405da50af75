// A name, while it is being typed.
#ifndef COMMON_NAME_FIELD_H
#define COMMON_NAME_FIELD_H

#include "common/input/options.h"
#include "common/terminal/canvas.h"
#include "common/terminal/keys.h"

// Adds a character, if a name may have it, or rubs one out. Any other key ends
// the typing: it returns false, and the draft is a name or empty.
bool nameFieldEdit(char draft[NAME_SIZE], Key key);

// Draws as much of the draft's end as fits, and a cursor.
void nameFieldPaint(Canvas *canvas, Rect room, Style style, const char *draft);

#endif
