// The full-screen table that both games are played on: the clock, the message,
// the commands and the pauses. A game supplies the scene in the middle.
#ifndef COMMON_TABLE_H
#define COMMON_TABLE_H

#include "common/input/next.h"
#include "common/storage/move_log.h"
#include "common/table/frame.h"
#include "common/table/pace.h"
#include "common/table/panel.h"

#define HINT_KEY "t"

typedef struct {
    void (*paint)(const void *view, Canvas *canvas, Rect area);
    void (*steer)(void *view, KeyKind arrow); // moves its cursor
    bool steersInPauses; // or else its cursor exists only while choosing
    const char *keys;    // the characters that mean something to it
    void *view;
} Scene;

// What a game may change in the table around its scene. {0} is the usual.
typedef struct {
    const char *label; // in the top bar, in place of the seed
    const char *help;  // in place of the table's own
    bool plain;        // no seed or clock; without a label, no top bar either
    bool onlyDeal;     // no new deal is offered, and playing again is practice
} Look;

typedef struct Table Table;

// The terminal is taken over at the first wait.
Table *tableOpen(Frame frame, const char *help, Theme theme,
                 WaitHook beforeWait);
void tableClose(Table *table);

// Starts on a game, with the usual look. The table runs its clock.
void tableBegin(Table *table, MoveLog *log, long seed, Pace pace);
void tableSetScene(Table *table, Scene scene);
void tableSetLook(Table *table, Look look);

// Colours the band that the message is on, to show whose turn it is.
void tableTint(Table *table, Colour band);

// Sets the message under the scene.
void tableSay(Table *table, const char *format, ...) PRINTF_LIKE(2);

// Adds a line to the message, until the next key.
void tableNote(Table *table, const char *format, ...) PRINTF_LIKE(2);

// Waits for a key that is not a command, or for the player to leave the game.
// An arrow has already been steered, and a stray key has been remarked on.
Next tableKey(Table *table, Key *key);

// Forgets every key that has been typed so far.
void tableDropKeys(Table *table);

// Call with the key that completed a move. People follow a typed move with
// Enter by habit, and double-click, so if that comes next, and soon, it is
// ignored.
void tableIgnoreEcho(Table *table, Key key);

typedef struct {
    Millis length;   // at the normal pace
    bool showsCards; // that will then go, so the pace may be to wait for a key
    bool mustBeSeen; // so a key that comes too soon does not end it
    bool keepsMoves; // the next move is for whoever is pressing keys now
} Pause;

// Leaves the picture up for a while. Enter or Space cuts that short. If moves
// are kept, so does any key, and one that starts a move is left for tableKey;
// otherwise such keys are dropped.
Next tablePause(Table *table, Pause pause);

// Waits until the next person is ready to see their hidden cards, or quits.
Next tableHandOver(Table *table, const char *title);

// Shows the end of a game in a panel over the scene, and asks what is next.
Next tableResult(Table *table, const char *title, const char *body);

// Draws the end of a game, with its text scrolled by up to so many lines.
// Returns how many lines there was no room for.
typedef int EndingPainter(const void *subject, Canvas *canvas, Rect area,
                          int scroll);

// Shows such a picture in place of the scene, and asks what is next.
// NEXT_GO_ON is for a review of the game.
Next tableEnding(Table *table, EndingPainter *paint, const void *subject);

// Draws the whole table. As a Painter's, the subject is a Table.
void tablePaint(void *subject, Canvas *canvas);

// For other screens, such as the menu.
Screen *tableScreen(Table *table);
const Frame *tableFrame(const Table *table);
void tableHelp(Table *table, Painter backdrop);

// What to say of a key that means nothing; NULL if it is an arrow, say.
const char *describeStrayKey(Key key);

#endif
