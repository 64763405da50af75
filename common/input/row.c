#include "common/input/row.h"

#include "common/base/strbuf.h"

static inline bool endsCell(const char *at, const char *separator)
{
    return *at == '\0' || *at == '\n' ||
           (*at == *separator && startsWith(at, separator));
}

static char *skipSpaces(char *at, const char *separator)
{
    while (*at == ' ' && !endsCell(at, separator)) {
        at++;
    }
    return at;
}

// Returns the quote that closes the cell, or NULL if the cell is not quoted.
static char *findClosingQuote(char *cell, const char *separator)
{
    char *quote = *cell == '"' ? strchr(cell + 1, '"') : NULL;
    while (quote != NULL && quote[1] == '"') {
        quote = strchr(quote + 2, '"');
    }
    bool ends = quote && endsCell(skipSpaces(quote + 1, separator), separator);
    return ends ? quote : NULL;
}

// Moves what is between the quotes to the cell's start. Returns its new end.
static char *unquote(char *cell, const char *closingQuote, Row *row)
{
    char *end = cell;
    for (const char *at = cell + 1; at < closingQuote; at++) {
        row->lines += *at == '\n';
        at += *at == '"'; // the first of two
        *end++ = *at;
    }
    return end;
}

char *rowSplit(char *text, const char *separator, Row *row)
{
    *row = (Row){.lines = 1};
    for (;;) {
        char *cell = skipSpaces(text, separator);
        char *quote = findClosingQuote(cell, separator);
        text = quote != NULL ? quote + 1 : cell;
        while (!endsCell(text, separator)) {
            text++;
        }
        char ending = *text;
        char *end = quote != NULL ? unquote(cell, quote, row) : text;
        while (end > cell && end[-1] == ' ') {
            end--;
        }
        *end = '\0';
        if (row->count < ROW_CELLS) {
            row->cells[row->count++] = cell + strspn(cell, " ");
        }
        if (ending == '\0' || ending == '\n') {
            return ending == '\n' ? text + 1 : text;
        }
        text += strlen(separator);
        row->spaced |=
            text[-1] == ' ' || *text == ' ' ? bit((int)row->count) : 0;
    }
}

const char *rowCell(const Row *row, size_t column)
{
    return column < row->count ? row->cells[column] : "";
}

Bits rowFilled(const Row *row)
{
    Bits filled = 0;
    for (size_t i = 0; i < row->count; i++) {
        const char *cell = row->cells[i];
        filled |= cell[strspn(cell, " \t")] != '\0' ? bit((int)i) : 0;
    }
    return filled;
}
