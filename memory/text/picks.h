// Reads picks as people write them: "0 a", "A0", "(2, m) 1-b".
#ifndef MEMORY_PICKS_H
#define MEMORY_PICKS_H

#include "common/input/words.h"
#include "memory/places.h"

// Whether the line holds one pick or more, and nothing else.
bool picksFill(const char *line);

// Reads the next pick, or returns false. A row or a column that a board of
// this width lacks comes back as OFF_BOARD.
bool picksNext(Words *words, int columns, Pick *pick);

#endif
