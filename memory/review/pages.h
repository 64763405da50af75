// Draws the review's pages: the verdict, and then one for each turn.
#ifndef MEMORY_PAGES_H
#define MEMORY_PAGES_H

#include "memory/options.h"
#include "memory/review/mistakes.h"

enum {
    VERDICT_PAGE = 0,
    MISTAKE_KEYS = 9 // the digits, which go to the worst mistakes
};

typedef struct {
    const Options *options;
    const Frame *frame;
    Analysis analysis;
    Mistakes mistakes; // of the seats under review
    StrBuf verdict;
    int page; // a turn's number, or VERDICT_PAGE
} Pages;

// As a Painter's, the subject is a Pages.
void pagesPaint(void *subject, Canvas *canvas);

// The first turn after this one on which a player under review forgot a pair,
// or VERDICT_PAGE if there is none.
int pagesNextForgotten(const Pages *pages, int number);

#endif
