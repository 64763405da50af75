// NEUchre on the table.
#ifndef NEUCHRE_TABLE_VIEW_H
#define NEUCHRE_TABLE_VIEW_H

#include "common/app/game_type.h"
#include "neuchre/hands.h"
#include "neuchre/options.h"
#include "neuchre/story.h"

// --- paint.c: Draws, from the top: the other player, the middle of the table,
// the viewer.

typedef struct {
    Session *session;
    Table *table;
    const State *shown; // the game's, or an event's
    Players players;
    int viewer;            // the seat at the bottom of the screen
    bool handUp;           // whether its cards may be shown
    Move offers[MAX_HELD]; // the cards or the calls that a person can point at
    char keys[MAX_HELD];   // the key that chooses each
    int numOffers;         // 0 unless a person is choosing
    int cursor;            // among the offers
    Bits legal;
} TableView;

// The scene's painter. The subject is a TableView.
void tableViewPaint(const void *subject, Canvas *canvas, Rect area);

// --- events.c: What the table does between questions: it says what happened,
// and pauses.

// Shows what the last move did. The state is a TableView. Unless the viewer
// moves twice in a row, the keys that are typed meanwhile make no move.
Next eventsShow(void *state);

// --- ending.c: The end of a game, with its score round by round.

// A View's `end`. The players' records are left to Progress on the menu.
Next euchreEnding(void *state, const char *standing);

// --- view.c: NEUchre on the full-screen table.

View tableView(Session *session, Table *table);

#endif
