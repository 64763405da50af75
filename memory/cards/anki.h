// What is particular to Anki's text export.
#ifndef MEMORY_ANKI_H
#define MEMORY_ANKI_H

#include <stdbool.h>

#include "common/base/bits.h"

// What the lines such as "#html:true" at the top of an export say.
typedef struct {
    char separator; // or '\0' if they name none
    bool html;
    Bits ownColumns; // Anki's ids, decks, note types and tags; counted from 0
} AnkiHeader;

// A text that is not from Anki gives {0}.
AnkiHeader ankiHeaderOf(const char *text);

// Removes "[sound:...]" from a cell, in place. If the cell is HTML, it also
// removes the tags and turns "&amp;" and the like into their characters.
void ankiMakePlain(char *cell, bool html);

#endif
