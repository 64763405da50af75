// Reads picks as people write them: "0 a", "A0", "(2, m) 1-b",
// "row 2 column a".
#ifndef MEMORY_PICKS_H
#define MEMORY_PICKS_H

#include "common/input/words.h"
#include "memory/places.h"

// Returns where the picks start, if the line holds one or more and nothing else
// but a list's number. Otherwise, or if one may be only a note, returns NULL.
const char *picksFind(const char *line);

// Reads the next pick, or returns false. A row or a column that a board of
// this width lacks comes back as OFF_BOARD.
bool picksNext(Words *words, int columns, Pick *pick);

#endif
