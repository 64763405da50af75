// Works out how a list is laid out: its separator, where its pairs start, and
// which two columns hold them.
#ifndef MEMORY_LAYOUT_H
#define MEMORY_LAYOUT_H

#include "memory/cards/anki.h"
#include "memory/cards/separator.h"
#include "memory/cards/word_cards.h"

typedef struct {
    const Separator *separator;
    AnkiHeader anki;
    long firstLine; // those before it are the title and the header
    bool hasHeader;
    size_t columns[NUM_OF_SIDES];
    bool linedUp;       // any number of tabs may stand between the two sides
    bool tightCommas;   // its commas have no space after them, as a rule
    size_t fewestCells; // in a row that has two sides

    // Two guesses that the user should hear of.
    const Separator *rival; // it fits as well as the separator; or NULL
    long titleLine;         // it has two sides, but looks like a title; or 0
} Layout;

// It judges by the start of the text, and by the file's name.
Layout layoutOf(const char *text, const char *path);

// Whether the row names its columns, as "Term, Definition" does. If so, it
// gives those of the two sides.
bool rowIsHeader(const Row *row, size_t columns[NUM_OF_SIDES]);

// Whether such a row might also be a pair: "front, back" is one in a list of
// opposites, but "term, definition" hardly ever is.
bool rowCouldBePair(const Row *row);

#endif
