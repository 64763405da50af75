// Draws a game of two as a graph of Player 1's chance.
#ifndef MEMORY_GRAPH_H
#define MEMORY_GRAPH_H

#include "common/terminal/canvas.h"
#include "memory/review/analysis.h"

// A click on the graph is FIRST_TARGET plus this, plus the turn's number.
enum { GRAPH_TARGETS = NUM_OF_CARDS_IN_DECK };

// The area's last row is left for marks. The chosen turn stands out, unless it
// is turn 0.
void graphPaint(Canvas *canvas, Rect area, const Analysis *analysis,
                int chosen);

// Puts a one-character mark under a turn of the graph in that area.
void graphMark(Canvas *canvas, Rect area, const Analysis *analysis, int number,
               Style style, const char *mark);

#endif
