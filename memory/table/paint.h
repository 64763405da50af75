// Draws the scores and the board. A card's face is read only once it is up.
#ifndef MEMORY_TABLE_PAINT_H
#define MEMORY_TABLE_PAINT_H

#include "memory/table/state.h"

// The scene's painter. The subject is a TableView.
void tableViewPaint(const void *subject, Canvas *canvas, Rect area);

#endif
