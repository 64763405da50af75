// The full-screen table that both games are played on.
#ifndef COMMON_TABLE_H
#define COMMON_TABLE_H

#include "common/base/error.h"
#include "common/input/next.h"
#include "common/input/options.h"
#include "common/os/system.h"
#include "common/storage/move_log.h"
#include "common/terminal/canvas.h"
#include "common/terminal/screen.h"

// --- frame.c: Draws what surrounds every screen: the felt, the bars and a
// warning.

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

// --- panel.c: A box of text over a picture, which waits for an answer.

typedef struct {
    const char *title;
    const char *body;    // wrapped; the arrows scroll it if it is long
    const char *buttons; // as for canvasButtons
    const char *answers; // the characters that close it; NULL for any key
} Panel;

// Draws text in all but the room's last row, which says if there is more. It
// keeps the scroll within the text, and returns whether any of that is hidden.
bool panelPaintText(Canvas *canvas, Rect room, Style style, const char *text,
                    int *scroll);

// Returns the key that closed it, or KEY_STOP.
Key panelShow(Screen *screen, Painter backdrop, Panel panel);

// Shows something to be read, until any key.
void panelTell(Screen *screen, Painter backdrop, const char *title,
               const char *body);

// Asks a question that y answers, or the key `again`. Any other key is a no.
bool panelConfirm(Screen *screen, Painter backdrop, const char *title,
                  const char *body, int again);

// --- pace.c: How long the table leaves things to be looked at.

typedef enum { PACE_SLOW, PACE_NORMAL, PACE_FAST, PACE_KEY } Pace;

// The values of --pace, in the order of Pace.
extern const Choice PACES[];

// What a pause of this length at the normal pace lasts.
Millis paceScale(Pace pace, Millis length);

// --- table.c: The full-screen table that both games are played on: the clock,
// the message, the commands and the pauses. A game supplies the scene in the
// middle.

#define HINT_KEY "t"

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

typedef struct Table Table;

// The terminal is taken over at the first wait.
Table *tableOpen(Frame frame, const char *help, Theme theme,
                 WaitHook beforeWait);
void tableClose(Table *table);

// Starts on a game. The table runs its clock.
void tableBegin(Table *table, MoveLog *log, long seed, Pace pace);
void tableSetScene(Table *table, Scene scene);

// Colours the band that the message is on, to show whose turn it is.
void tableTint(Table *table, Colour band);

// Sets the message under the scene.
void tableSay(Table *table, const char *format, ...) PRINTF_LIKE(2);

// Adds a line to the message, until the next key.
void tableNote(Table *table, const char *format, ...) PRINTF_LIKE(2);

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

// Draws the felt and the bars, with these buttons before those that leave the
// game. Returns the room that is left.
Rect tablePaintBars(const Table *table, Canvas *canvas, const char *first);

// Draws the whole table. As a Painter's, the subject is a Table.
void tablePaint(void *subject, Canvas *canvas);

// For other screens, such as the menu.
Screen *tableScreen(Table *table);
const Frame *tableFrame(const Table *table);
void tableHelp(Table *table, Painter backdrop);

// What to say of a key that means nothing; NULL if it is an arrow, say.
const char *describeStrayKey(Key key);

#endif
