// The parts of Memory's table, which only this folder and its tests use.
#ifndef MEMORY_VIEW_PRIVATE_H
#define MEMORY_VIEW_PRIVATE_H

#include "common/table/card_art.h"
#include "common/table/table.h"
#include "common/terminal/canvas.h"
#include "common/terminal/sprite.h"
#include "defs.h"
#include "memory/daily/daily.h"
#include "memory/options.h"

// --- What the table's view keeps, and its painters read.

// Which cards are face up.
typedef enum { SHOW_FIRST_CARD, SHOW_LAST_TURN, SHOW_ALL } Showing;

typedef struct {
    Session *session;
    Table *table;
    Showing showing;
    int cursor; // a place
    Pick typed; // the half of a pick typed so far; '\0' for what is missing
    char label[DAILY_LABEL_SIZE]; // of a daily deal, for the top bar
} TableView;

// --- pictures.c: The thirteen pictures.

enum { MAX_SPELLINGS = 2 };

typedef struct {
    // Other ways to write its name, for a card that is too narrow for it.
    const char *spellings[MAX_SPELLINGS];
    const char *sheet; // in the letters of sprite.h
} Picture;

extern const Picture PICTURES[NUM_OF_VALUES];

// The finest drawing of it that fits so many pixels; or else the smallest.
Sprite pictureSprite(const Picture *picture, Size room);

// --- word_card.c: Draws a card that has words on it: a list's, or a picture's
// name.

// The card for a room, where the longest text takes so many columns. Both
// sizes are in cells.
Size wordCardSize(Size room, int longest);

// Whether a card of that size holds the text without breaking a word.
bool wordCardHolds(Canvas *canvas, Size card, const char *text);

// Draws the text on a blank card of the art's paper. A card from the second
// side of a list has another colour, a patterned edge and lighter letters.
// Returns false if the end of the text had to be left out.
bool wordCardDraw(Canvas *canvas, Rect cells, CardArt art, const char *text,
                  bool secondSide);

// --- face.c: Draws one card, as a playing card, a picture or words, as the
// options say. Cards are measured in pixels, two to a row, and include the gap
// between one row of them and the next.

// The largest card that fits the room.
Size faceSize(const Canvas *canvas, const Options *options, Size room);

// The smallest card on which every face can be made out. Words that are
// longer than that width need a card on which they can wrap.
Size faceLeastSize(const Canvas *canvas, const Options *options, int width);

// The columns that the longest of the cards' texts, or names, takes.
int faceLongestText(const Canvas *canvas, const Options *options);

// Clears the cells on which cards are to be drawn.
void faceClear(Canvas *canvas, Rect cells);

// The card's size must come from faceSize. Returns the cells that it is on.
Rect faceDraw(Canvas *canvas, const Options *options, Rect pixels, CardArt art);

// --- pile.c: Draws the cards that a player has won: one for each pair.

// Lays them out in rows from the top of the area, none taller than so many
// rows. Every player's cards are the same size, so that piles can be compared.
// Where their faces would not fit, each is a mark in the player's colour.
void pilePaint(Canvas *canvas, Rect area, Align align, const Session *session,
               int seat, int tallest);

// --- scores.c: Lays out the players' plates and piles around the board, with
// the number of the turn.

// Draws one player's plate, with the pairs that they have won.
void scoresPaintPlate(Canvas *canvas, Rect plate, const Session *session,
                      int seat, bool lit);

// The part of the area that the board may use, so that the scores fit too.
Rect scoresLeaveRoom(const TableView *view, const Canvas *canvas, Rect area);

// Draws them as near to the board as the area allows: beside it, or else above.
void scoresPaint(const TableView *view, Canvas *canvas, Rect area, Rect board);

// --- message.c: What the table says under the board. With more than one
// player, the band that it is on takes the colour of the player whom it is
// about.

// Adds a note of anything that the players should know as they begin.
void messageOpening(const TableView *view);

// Asks a person to pick, or says that a computer is about to.
void messageWhoseTurn(const TableView *view);

// Says whether the last turn found a match.
void messageOutcome(const TableView *view);

// --- ending.c: The end of a game on the table: who won, and everyone's pile.

// A View's `end`. Only a daily deal shows the standing; other figures are left
// to Progress on the menu.
Next memoryEnding(void *state, const char *standing);

// --- paint.c: Draws the scores and the board. A card's face is read only once
// it is up.

// The scene's painter. The subject is a TableView.
void tableViewPaint(const void *subject, Canvas *canvas, Rect area);

#endif
