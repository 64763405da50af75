// Splits a row of a spreadsheet's text into its cells.
#ifndef COMMON_ROW_H
#define COMMON_ROW_H

#include <stddef.h>

#include "common/base/bits.h"

enum { ROW_CELLS = 32 }; // any further cells are dropped

typedef struct {
    size_t count; // at least 1
    long lines;   // more than 1 if a quoted cell has line breaks in it
    Bits spaced;  // the cells that had a space before them
    char *cells[ROW_CELLS];
} Row;

// Cuts the text's first row into cells, in place, and returns where the next
// row starts. A row ends at '\n' or at the end of the text. The separator is
// any text that is not empty, such as "," or " = ".
//
// Spaces around a cell are dropped. A cell that is wholly in double quotes may
// hold separators and line breaks, and "" in it is one quote. Any other quote
// is an ordinary character.
char *rowSplit(char *text, const char *separator, Row *row);

// The cell in that column, counting from 0, or "" if the row is shorter.
const char *rowCell(const Row *row, size_t column);

// The columns that have text.
Bits rowFilled(const Row *row);

#endif
