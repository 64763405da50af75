// The review's first page: the verdict, the graph and the worst mistakes.
#ifndef MEMORY_VERDICT_PAGE_H
#define MEMORY_VERDICT_PAGE_H

#include "memory/review/pages.h"

void verdictPagePaint(const Pages *pages, Canvas *canvas, Rect room);

#endif
