// What stands between the two sides of a list's rows, and how to find out.
#ifndef MEMORY_SEPARATOR_H
#define MEMORY_SEPARATOR_H

#include <stdbool.h>

#include "common/input/row.h"

enum { MAX_SPELLINGS = 5 };

typedef struct {
    const char *name; // for a message
    bool typed;       // by a person, and not written by a spreadsheet
    const char *spellings[MAX_SPELLINGS]; // the likeliest first
} Separator;

// The separator with this character, or NULL if there is none.
const Separator *separatorOf(char character);

// The separator that best splits the sample's rows in two. *rival is another
// that does as well, or NULL. In a CSV file a spreadsheet's wins such a tie.
const Separator *separatorGuess(const char *sample, bool isCsv,
                                const Separator **rival);

// As rowSplit, with whichever spelling the row has. A comment is an empty row.
char *separatorSplit(const Separator *separator, char *text, Row *row);

// Whether the line has this character with a space after it, as in a sentence,
// at the first place where it has it at all.
bool isLooseIn(const char *line, char character);

// The first column, from this one on, that has text; or ROW_CELLS if none has.
size_t nextFilled(const Row *row, size_t column);

#endif
