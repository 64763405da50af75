// What the review's pages share: the verdict's, and then one for each turn.
#ifndef MEMORY_PAGES_H
#define MEMORY_PAGES_H

#include "common/base/number.h"
#include "memory/options.h"
#include "memory/review/mistakes.h"

enum {
    VERDICT_PAGE = 0,
    MIN_GRAPH_ROWS = 2 // with its row of marks
};

#define PLAIN_TEXT ((Style){CHALK, FELT, false})
#define STRONG_TEXT ((Style){CHALK, FELT, true})
#define QUIET_TEXT ((Style){FAINT, FELT, false})
#define GOLD_TEXT ((Style){GOLD, FELT, true})

typedef struct {
    const Options *options;
    const Frame *frame;
    Analysis analysis;
    Mistakes mistakes; // of the seats under review
    StrBuf verdict;
    Bits pair; // the one that the turn's page is about, if it missed any
    int page;  // a turn's number, or VERDICT_PAGE
} Pages;

// The first turn after this one on which a player under review forgot a pair,
// or VERDICT_PAGE if there is none.
int pagesNextForgotten(const Pages *pages, int number);

// How many of the worst mistakes have a button, and a mark under the graph.
int pagesNumMarked(const Pages *pages);

// Each mark under the graph is the key that goes to its turn.
void pagesPaintGraph(const Pages *pages, Canvas *canvas, Rect area);

bool pageIsWide(const Canvas *canvas);

// How many rows the text takes at the room's width.
int pageLinesOf(Canvas *canvas, Rect room, const char *text);

static inline int clamp(int value, int least, int most)
{
    return larger(least, smaller(value, most));
}

#endif
