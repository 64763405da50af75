// Draws the scores and the board. A card's face is read only once it is up.
#ifndef MEMORY_TABLE_PAINT_H
#define MEMORY_TABLE_PAINT_H

#include "memory/options.h"

// Which cards are face up.
typedef enum { SHOW_FIRST_CARD, SHOW_LAST_TURN, SHOW_ALL } Showing;

typedef struct {
    Session *session;
    Table *table;
    Showing showing;
    int cursor; // a place
    Pick typed; // the half of a pick typed so far; '\0' for what is missing
} TableView;

// The scene's painter. The subject is a TableView.
void tableViewPaint(const void *subject, Canvas *canvas, Rect area);

#endif
