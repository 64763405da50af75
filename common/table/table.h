// The full-screen table that both games are played on: the clock, the message,
// the commands and the pauses. A game supplies the scene in the middle.
#ifndef COMMON_TABLE_H
#define COMMON_TABLE_H

#include "common/input/next.h"
#include "common/storage/progress.h"
#include "common/table/frame.h"
#include "common/table/panel.h"

#define HINT_KEY "t"

typedef struct {
    void (*paint)(const void *view, Canvas *canvas, Rect area);
    void (*steer)(void *view, KeyKind arrow); // moves its cursor
    bool steersInPauses; // or else its cursor exists only while choosing
    const char *keys;    // the characters that mean something to it
    void *view;
} Scene;

typedef struct Table Table;

// The terminal is taken over at the first wait.
Table *tableOpen(Frame frame, const char *help, Theme theme,
                 WaitHook beforeWait);
void tableClose(Table *table);

// Starts on a game. The table runs its clock.
void tableBegin(Table *table, Progress *progress, long seed);
void tableSetScene(Table *table, Scene scene);

// Sets the message under the scene.
void tableSay(Table *table, const char *format, ...) PRINTF_LIKE(2);

// Waits for a key that is not a command, or for the player to leave the game.
// An arrow has already been steered.
Next tableKey(Table *table, Key *key);

// Call with the key that completed a move. People follow a typed move with
// Enter by habit, and double-click, so if that comes next, and soon, it is
// ignored.
void tableIgnoreEcho(Table *table, Key key);

// Leaves the picture up for a while. Any key cuts that short, and one that
// starts a move is kept for tableKey.
Next tablePause(Table *table, Millis length);

// Shows a panel over the table, and returns the key that closed it.
Key tablePanel(Table *table, Panel panel);

// Shows the end of a game, and asks what is next.
Next tableResult(Table *table, const char *title, const char *body);

// Draws the whole table. As a Painter's, the subject is a Table.
void tablePaint(void *subject, Canvas *canvas);

// For other screens, such as the menu.
Screen *tableScreen(Table *table);
const Frame *tableFrame(const Table *table);
void tableHelp(Table *table, Painter backdrop);

#endif
