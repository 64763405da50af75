// The full-screen table that both games are played on: the bars, the clock, the
// commands and the pauses. A game supplies the scene in the middle.
#ifndef COMMON_TABLE_H
#define COMMON_TABLE_H

#include "common/table/panel.h"
#include "common/app/program.h"

enum { TABLE_MESSAGE_SIZE = 400, SECOND = 1000 };

#define TIP_KEY "t"

typedef struct {
    void (*paint)(const void *view, Canvas *canvas, Rect area);
    void (*steer)(void *view, KeyKind arrow); // moves its cursor
    bool steersInPauses; // or else its cursor exists only while choosing
    const char *keys;    // the characters that mean something to it
    void *view;
} Scene;

typedef struct {
    Screen screen;
    const Program *program;
    Scene scene;
    long seed;
    Millis elapsed;
    bool inProgress; // so leaving asks first
    bool saved;      // so quitting loses nothing
    bool steered;    // the last key was an arrow
    Key echo;        // ignored if it comes next, and before this time
    Millis echoUntil;
    Next next; // decided once the player has left the game
    char message[TABLE_MESSAGE_SIZE];
    char warning[TABLE_MESSAGE_SIZE]; // stays up until it is cleared
} Table;

// ---- table_frame.c

// Draws the whole frame. As a Painter's, the subject is a Table.
void tablePaint(void *subject, Canvas *canvas);

// Lays the felt, the bars and any warning. Returns the room that is left.
Rect tablePaintFrame(const Table *table, Canvas *canvas, const char *buttons);

// Draws a player's name and score; the name is cut short if need be.
void tablePaintPlayer(Canvas *canvas, Rect row, Align align, const char *name,
                      const char *score, bool active);

// ---- table.c

// Waits for a key that is not a command. An arrow has already been steered.
// Returns false if the player has left the game.
bool tableKey(Table *table, Key *key);

// Call with the key that completed a move. People follow a typed move with
// Enter by habit, and double-click, so if that comes next, and soon, it is
// ignored.
void tableIgnoreEcho(Table *table, Key key);

// Leaves the picture up for a while. Any key cuts that short, and one that
// starts a move is kept for tableKey.
void tablePause(Table *table, Millis length);

// Shows a panel over the table, and returns the key that closed it.
Key tablePanel(Table *table, Panel panel);

void tableHelp(Table *table, Painter backdrop);

// Shows the end of a game, and asks what is next.
void tableResult(Table *table, const char *title, const char *body);

#endif
