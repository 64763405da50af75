// Lays out the players' plates and piles around the board, with the number of
// the turn.
#ifndef MEMORY_SCORES_H
#define MEMORY_SCORES_H

#include "memory/table/state.h"

// The part of the area that the board may use, so that the scores fit too.
Rect scoresLeaveRoom(const TableView *view, const Canvas *canvas, Rect area);

// Draws them as near to the board as the area allows: beside it, or else above.
void scoresPaint(const TableView *view, Canvas *canvas, Rect area, Rect board);

#endif
