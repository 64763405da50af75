// NEUchre on the full-screen table.
#ifndef NEUCHRE_TABLE_VIEW_H
#define NEUCHRE_TABLE_VIEW_H

#include "neuchre/story.h"

// One thing that a person can choose, and the key that chooses it.
typedef struct {
    Move move;
    char key;
} Choice;

typedef struct {
    Session *session;
    const Game *game;
    int viewer;  // the seat at the bottom of the screen
    bool handUp; // whether its cards may be shown
    Choice choices[NUM_CARDS_IN_HAND + 1];
    int numChoices; // 0 unless a person is choosing
    int cursor;     // among the choices
    Bits legal;
} TableView;

// Starts the view afresh, and makes it the table's scene.
void tableViewStart(TableView *view, Session *session);

void tableViewTell(TableView *view, const Game *game, Event event);

// Waits for a person's legal move. Returns false if they leave the game.
bool tableViewMove(TableView *view, const Game *game, Move *move);

// The scene's painter, in table_paint.c. The subject is a TableView.
void tableViewPaint(const void *subject, Canvas *canvas, Rect area);

#endif
