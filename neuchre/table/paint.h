// Draws, from the top: the other player, the middle of the table, the viewer.
#ifndef NEUCHRE_TABLE_PAINT_H
#define NEUCHRE_TABLE_PAINT_H

#include "neuchre/hands.h"
#include "neuchre/options.h"
#include "neuchre/story.h"

// One thing that a person can choose, and the key that chooses it.
typedef struct {
    Move move;
    char key;
} Offer;

typedef struct {
    Session *session;
    Table *table;
    const State *shown; // the game's, or an event's
    Players players;
    int viewer;  // the seat at the bottom of the screen
    bool handUp; // whether its cards may be shown
    Offer offers[MAX_HELD];
    int numOffers; // 0 unless a person is choosing
    int cursor;    // among the offers
    Bits legal;
    Millis drummingUntil; // an Enter before then chooses nothing
} TableView;

// The scene's painter. The subject is a TableView.
void tableViewPaint(const void *subject, Canvas *canvas, Rect area);

#endif
