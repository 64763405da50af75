// Memory on the full-screen table.
#ifndef MEMORY_TABLE_VIEW_H
#define MEMORY_TABLE_VIEW_H

#include "common/table/card_art.h"
#include "memory/daily/daily.h"
#include "memory/faces.h"

// --- view.c: Asks for picks, shows them, and ends the game.

// What the table's help says after the rules.
#define TABLE_KEYS_HELP                                                        \
    "\nTo turn a card, click it, or type its row and column, like 0a, or "     \
    "move to it with the arrows and press Enter or Space. Enter or Space "     \
    "also ends a pause.\n"                                                     \
    "\nt gives a hint, from the cards shown so far. r starts the same deal "   \
    "again, n deals a new game, o opens the menu, and q quits. The game is "   \
    "saved after every pick."

// Which cards are face up.
typedef enum { SHOW_FIRST_CARD, SHOW_LAST_TURN, SHOW_ALL } Showing;

typedef struct {
    Session *session;
    Table *table;
    Showing showing;
    int cursor; // a place
    Pick typed; // the half of a pick typed so far; '\0' for what is missing
} TableView;

View tableView(Session *session, Table *table);

// --- message.c: What the table says under the board.

// Adds a note of anything that the players should know as they begin.
void messageOpening(const TableView *view);

// Asks a person to pick, or says that a computer is about to.
void messageWhoseTurn(const TableView *view);

// Says whether the last turn found a match.
void messageOutcome(const TableView *view);

// --- paint.c: Lays out the board, with the players' plates and piles around
// it.

// The scene's painter. The subject is a TableView.
void tableViewPaint(const void *subject, Canvas *canvas, Rect area);

// --- board.c: Draws a board of cards with its labels, as large as fits.

// How a card looks face up, on that paper.
CardArt boardFace(const Card *card, Colour paper);

// The cards are by place, and a click on one is FIRST_TARGET plus its place.
// The labels of the `lit` row and column stand out. Returns the part of the
// area that it used.
Rect boardPaint(Canvas *canvas, Rect area, const Options *options,
                const CardArt cards[NUM_OF_CARDS_IN_DECK], Pick lit);

// --- pile.c: Draws the cards that a player has won: one for each pair.

// Lays them out in rows from the top of the area, none taller than so many
// rows. Every player's cards are the same size, so that piles can be compared.
// Where their faces would not fit, each is a mark in the player's colour.
void pilePaint(Canvas *canvas, Rect area, Align align, const Session *session,
               int seat, int tallest);

// --- face.c: Draws one card, as a playing card, a picture or words, as the
// options say. Cards are measured in pixels, two to a row, and include the gap
// between one row of them and the next.

// The board is cleared in the cursor's own colours, so that a move sends none.
#define CURSOR_STYLE ((Style){GOLD, FELT, false})

// Whether the cards are pictures that this canvas can show, given the room.
bool faceHasPixels(const Canvas *canvas, const Options *options);

// The largest card that fits the room.
Size faceSize(const Canvas *canvas, const Options *options, Size room);

// The smallest card on which every face can be made out. Words that are
// longer than that width need a card on which they can wrap.
Size faceLeastSize(const Canvas *canvas, const Options *options, int width);

// The columns that the longest of the cards' texts, or names, takes.
int faceLongestText(const Canvas *canvas, const Options *options);

// The card's size must come from faceSize. Returns the cells that it is on.
Rect faceDraw(Canvas *canvas, const Options *options, Rect pixels, CardArt art);

// --- word_card.c: Draws a card that has a list's words, or a picture's name.
// These cards are measured in cells.

// The card for a room, where the longest text takes so many columns.
Size wordCardSize(Size room, int longest);

// A list's second side has another colour, a patterned edge and lighter
// letters.
void wordCardDraw(Canvas *canvas, Rect cells, CardArt art, CardFace face);

// --- pictures.c: The pixel art.

// What is on the back of every picture card.
extern const Sheet QUESTION;

// The finest drawings that fit so many pixels; or else the smallest.
Sheet picturesFor(Size room);

#endif
