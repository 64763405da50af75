// What stands between the two sides of a list's rows, and how to find out.
#ifndef MEMORY_SEPARATOR_H
#define MEMORY_SEPARATOR_H

#include <stdbool.h>

#include "common/input/row.h"

enum { MAX_SPELLINGS = 5 };

// How strongly a row speaks for a separator that splits it in two.
typedef enum {
    NO_SIGN = 0,
    FAINT_SIGN = 1,
    WEAK_SIGN = 2,
    GOOD_SIGN = 4,
    SURE_SIGN = 6
} Sign;

typedef struct {
    const char *name; // for a message
    bool typed;       // by a person, and not written by a spreadsheet
    Sign sign;        // as a rule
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

// People who type a list mix " = " and " - ". This splits a row of one cell at
// either, unless it is a sum without its answer.
void separatorSplitAgain(Row *row);

// Whether the cells are lined up with it, so that any number of it may stand
// between the two sides.
bool separatorLinesUp(const Separator *separator);

// Whether the line has this character with a space after it, as in a sentence,
// at the first place where it has it at all.
bool isLooseIn(const char *line, char character);

// The first column, from this one on, that has text; or ROW_CELLS if none has.
size_t nextFilled(const Row *row, size_t column);

#endif
