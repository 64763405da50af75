#include "memory/review/review_private.h"

enum { WIDE = 80 };

bool pageIsWide(const Canvas *canvas)
{
    return canvas->size.width >= WIDE;
}

int pageLinesOf(Canvas *canvas, Rect room, const char *text)
{
    return canvasWrap(canvas, rectTakeRows(&room, 0), ALIGN_LEFT, PLAIN_TEXT,
                      text, 0);
}

int pagesNextForgotten(const Pages *pages, int number)
{
    while (++number <= pages->analysis.numTurns) {
        const TurnReview *review = &pages->analysis.turns[number];
        if (turnForgot(review) &&
            isUnderReview(&pages->analysis, review->turn.seat)) {
            return number;
        }
    }
    return VERDICT_PAGE;
}

int pagesNumMarked(const Pages *pages)
{
    return clamp(pages->analysis.numListed, 0, NUM_COSTLIEST);
}

void pagesPaintGraph(const Pages *pages, Canvas *canvas, Rect area)
{
    const Analysis *analysis = &pages->analysis;
    graphPaint(canvas, area, analysis, pages->page);
    for (int number = pagesNextForgotten(pages, 0); number != VERDICT_PAGE;
         number = pagesNextForgotten(pages, number)) {
        graphMark(canvas, area, analysis, number, QUIET_TEXT, "f");
    }
    for (int i = pagesNumMarked(pages) - 1; i >= 0; i--) {
        const char digit[] = {(char)('1' + i), '\0'};
        graphMark(canvas, area, analysis, pages->analysis.mistakes[i].turn,
                  GOLD_TEXT, digit);
    }
    if (pages->page != VERDICT_PAGE) {
        graphMark(canvas, area, analysis, pages->page, GOLD_TEXT,
                  canvasSymbol(canvas, "▲", "^"));
    }
}
