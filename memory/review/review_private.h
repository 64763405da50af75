// The parts of the review, which only this folder and its tests use.
#ifndef MEMORY_REVIEW_PRIVATE_H
#define MEMORY_REVIEW_PRIVATE_H

#include "common/base/number.h"
#include "memory/review/review.h"

// --- chance.c: The chance of the player to move: that of winning, a tie
// counting half, if both play as master from here. Their lead is in pairs. It
// can be asked after any legal picks, in the middle of a turn too.

double chanceNow(const Knowledge *shown, int lead);

// The same, if they first turn this card. For an unseen card it is the mean
// over all that the card might be.
double chanceOfPick(const Knowledge *shown, int lead, int place);

// --- mistakes.c: Finds a game's mistakes.

#define FAIR_CHANCE 0.25

// Fills in the mistakes of an analysis that has all the rest.
void mistakesFind(Analysis *analysis);

// That seat's chance after the turn of this number.
static inline double chanceFor(const Analysis *analysis, int seat, int number)
{
    double chance = analysis->turns[number].chance;
    return seat == 0 ? chance : 1 - chance;
}

// The first turn after this one on which a player under review forgot a pair,
// or 0.
int nextForgotten(const Analysis *analysis, int number);

// --- reasons.c: Says what a turn did and what was wrong with it, with the
// cards by name. These sentences have no symbols, so they can be read aloud.

typedef enum { STARTING, MID_SENTENCE } WordPlace;

// A seat's name; "You" or "you" for the only person, if they have none.
const char *subjectName(const Analysis *analysis, int seat, WordPlace place);

// The same in the middle of a sentence, but a script gets "Player 1".
const char *nameInSentence(const Analysis *analysis, int seat);

// A chance as a percentage, fit to print: never a rounding error below zero.
double pointsOf(double chance);

// Adds `before`, and the turn's cost and luck, the first with the unit. If both
// are too small to show, it adds nothing and returns false.
bool sayFigures(const TurnReview *review, const char *before, const char *unit,
                StrBuf *out);

// What goes before an item of a list such as "4, 7 and 9": a space at least.
const char *listJoint(int index, int count);

// Adds a clause such as "you had seen the other 7, at 1 b".
void sayWhy(const Analysis *analysis, const Mistake *mistake, WordPlace place,
            StrBuf *out);

// Adds "You turned the 7 at 1 a and the queen at 0 c." After a mistake it adds
// the joint and what was wrong, or with no joint only what was wrong. Of the
// pairs that the turn passed over, it names this one.
void sayTurn(const Analysis *analysis, int number, Bits pair, const char *joint,
             StrBuf *out);

// Adds "Turn 25: you had seen the other 7, at 1 b (missed on 3 turns)."
void sayMistake(const Analysis *analysis, const Mistake *mistake, StrBuf *out);

// --- verdict.c: What a review opens with: how the game went, and why.

// Adds a sentence, and at times another on a line of its own. docs/review.md
// says when each is chosen.
void verdictWrite(const Analysis *analysis, StrBuf *out);

// Adds "2 over par" or "exactly par", and returns par.
int sayOverPar(const Analysis *analysis, StrBuf *out);

// Adds " forgot 3 pairs", or " never forgot a pair".
void sayForgot(const Analysis *analysis, int seat, StrBuf *out);

// --- graph.c: Draws a game of two as a graph of Player 1's chance.

// A click on the graph is FIRST_TARGET plus this, plus the turn's number.
enum { GRAPH_TARGETS = NUM_OF_CARDS_IN_DECK };

// The area's last row has marks, each the key that goes to its turn. The chosen
// turn stands out, unless it is turn 0.
void graphPaint(Canvas *canvas, Rect area, const Analysis *analysis,
                int chosen);

// --- screen.c: The review's pages: the verdict's, and then one for each turn.

enum {
    VERDICT_PAGE = 0,
    MIN_GRAPH_ROWS = 2 // with its row of marks
};

typedef struct {
    const Frame *frame;
    Analysis analysis;
    Bits pair; // the one that the turn's page is about, if it missed any
    int page;  // a turn's number, or VERDICT_PAGE
} Pages;

static inline bool pageIsWide(const Canvas *canvas)
{
    return canvas->size.width >= TTY_USUAL_WIDTH;
}

// How many rows the text takes at the room's width.
static inline int pageLinesOf(Canvas *canvas, Rect room, const char *text)
{
    return canvasWrap(canvas, rectTakeRows(&room, 0), ALIGN_LEFT, PLAIN_TEXT,
                      text, 0);
}

static inline int clamp(int value, int least, int most)
{
    return larger(least, smaller(value, most));
}

// --- turn_page.c: The review's page for one turn: the board as it was, and
// what happened.

// The words keep to the room, and the board may take the whole width.
void turnPagePaint(const Pages *pages, Canvas *canvas, Rect room, Rect whole);

// --- verdict_page.c: The review's first page: the verdict, the graph and the
// worst mistakes.

void verdictPagePaint(const Analysis *analysis, Canvas *canvas, Rect room);

#endif
