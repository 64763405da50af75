// The full-screen table that both games are played on.
#ifndef COMMON_TABLE_H
#define COMMON_TABLE_H

#include "common/base/error.h"
#include "common/input/console.h"
#include "common/input/options.h"
#include "common/storage/move_log.h"
#include "common/terminal/screen.h"

// --- frame.c: What surrounds every screen: the felt, the bars and a warning.

typedef struct {
    const char *title;    // NULL for no top bar
    const Error *warning; // shown for as long as it is set
} Frame;

// Returns the room that is left. The buttons are as for canvasButtons.
Rect framePaint(const Frame *frame, Canvas *canvas, const char *buttons);

// --- plate.c: Draws a player's name and score, in a colour that is theirs
// alone.

// The title and the score are shown if they fit, and else their short forms.
typedef struct {
    const char *title, *name;
    const char *score, *shortScore;
} Plate;

Colour plateColour(int seat);

// Fills the rectangle, which is one to three rows high. A lit plate is all in
// the player's colour.
void platePaint(Canvas *canvas, Rect rect, Plate plate, int seat, bool lit);

// --- panel.c: A box of text over the screen's picture, which waits for a key.

// Draws text in all but the room's last row, which says if there is more. It
// keeps the scroll within the text, and returns whether any of that is hidden.
bool panelPaintText(Canvas *canvas, Rect room, Style style, const char *text,
                    int *scroll);

// The arrows scroll a long body. Any other key closes the panel, and is
// returned. The buttons are as for canvasButtons.
Key panelShow(Screen *screen, const char *title, const char *body,
              const char *buttons);

// Shows something to be read, until any key.
void panelTell(Screen *screen, const char *title, const char *body);

// Asks a question that y answers, or the key `again`. Any other key is a no.
bool panelConfirm(Screen *screen, const char *title, const char *body,
                  int again);

// --- table.c: The table's picture: the bars, the clock and the message. A game
// supplies the scene in the middle.

#define HINT_KEY "t"
#define HELP_TITLE "How to play"

// How long the table leaves things to be looked at, as --pace names it.
typedef enum { PACE_SLOW, PACE_NORMAL, PACE_FAST, PACE_KEY } Pace;
extern const Choice PACES[];

typedef struct {
    void (*paint)(const void *view, Canvas *canvas, Rect area);
    void (*steer)(void *view, KeyKind arrow); // moves its cursor
    bool steersInPauses; // false if it has a cursor only while it asks
    const char *keys;    // the characters that mean something to it
    void *view;

    // The rest changes the table around the scene. Left out, it is as usual.
    const char *label; // in the top bar, in place of the seed
    const char *help;  // in place of the table's own
    bool plain;        // no seed or clock; without a label, no top bar either
    bool onlyDeal;     // no new deal is offered, and playing again is practice
} Scene;

// Set the first four, and end with screenClose. A game sets the scene, and may
// colour the band. The rest is the table's own.
typedef struct {
    Screen screen;
    Frame frame;
    const char *help;
    WaitHook beforeWait;
    Scene scene;
    Colour band; // behind the message; it can show whose turn it is
    MoveLog *log;
    long seed;
    Pace pace;
    char message[FORMATTED_SIZE];
    char note[FORMATTED_SIZE];
    bool steered; // the last key was an arrow
    Key echo;     // this key is ignored if it comes next, before echoUntil
    Millis echoUntil;
    bool drumming; // the echo is ignored for as long as it keeps coming
} Table;

// Starts on a game. The table runs its clock.
void tableBegin(Table *table, MoveLog *log, long seed, Pace pace);

// Sets the message under the scene, as printf would print it.
#define tableSay(table, ...) formatInto((table)->message, __VA_ARGS__)

// Adds a line to the message, until the next key.
#define tableNote(table, ...) formatInto((table)->note, __VA_ARGS__)

// Draws the felt and the bars, with these buttons before those that leave the
// game. Returns the room that is left.
Rect tablePaintBars(const Table *table, Canvas *canvas, const char *first);

// --- table_keys.c: The table's commands, its pauses, and its clock.

// Waits for a key that is not a command, or for the player to leave the game.
// An arrow has already been steered, and a stray key has been remarked on.
Next tableKey(Table *table, Key *key);

// Forgets every key that has been typed so far. Someone who is hurrying the
// pauses goes on pressing Enter, so that is ignored too, until they stop.
void tableDropKeys(Table *table);

// Call with the key that completed a move. People follow a typed move with
// Enter by habit, and double-click, so if that comes next, and soon, it is
// ignored.
void tableIgnoreEcho(Table *table, Key key);

typedef struct {
    Millis length;   // at the normal pace
    bool showsCards; // at the `key` pace, such a pause waits for a key
    bool mustBeSeen; // a key in its first half second does not end it
    bool keepsMoves; // the same person moves next, and so may type ahead
} Pause;

// Leaves the picture up for a while. Enter or Space cuts that short. If moves
// are kept, so does any key, and one that starts a move is left for tableKey;
// otherwise such keys are dropped.
Next tablePause(Table *table, Pause pause);

// Waits until the next person is ready to see their hidden cards, or quits.
Next tableHandOver(Table *table, const char *title);

// What a key such as r or q asks for. NEXT_GO_ON if it does not leave the game.
Next tableNextFor(const Table *table, Key key);

// What to say of a key that means nothing; NULL if it is an arrow, say.
const char *describeStrayKey(Key key);

#endif
