// Memory on the full-screen table.
#ifndef MEMORY_TABLE_VIEW_H
#define MEMORY_TABLE_VIEW_H

#include "memory/match.h"

typedef struct {
    Match *match;
    const Game *game;
    int cursor; // a place
    Pick typed; // the half of a pick typed so far; '\0' for what is missing
    bool peeking;
    bool over; // the last pair has been taken away
} TableView;

// Starts the view afresh, and makes it the table's scene.
void tableViewStart(TableView *view, Match *match, const Game *game);

void tableViewTell(TableView *view, Event event);

// Waits for a person to pick a card that can be turned. Returns false if they
// leave the game.
bool tableViewPick(TableView *view, Pick *pick);

// The scene's painter, in table_paint.c. The subject is a TableView.
void tableViewPaint(const void *subject, Canvas *canvas, Rect area);

// Names the record of the best solo game on a board.
void bestSoloKey(int ranks, char key[RECORD_KEY_SIZE]);

#endif
