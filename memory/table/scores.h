// Draws the players' names, scores and piles, and the number of the turn.
#ifndef MEMORY_SCORES_H
#define MEMORY_SCORES_H

#include "memory/table/state.h"

// The columns that are needed beside the board: for a score and its pile, and
// for the smallest pile alone.
enum { SCORE_WIDTH = 16, PILE_WIDTH = 3 };

// Draws them as near to the board as the area allows: beside it, or else above.
// The board must leave the area's top row free.
void scoresPaint(const TableView *view, Canvas *canvas, Rect area, Rect board);

// Draws all but the piles, in the middle of one row.
void scoresPaintRow(const TableView *view, Canvas *canvas, Rect row);

#endif
