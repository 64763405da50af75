#include "memory/cards/reading.h"

#include <string.h>

#include "common/base/number.h"
#include "memory/cards/card_text.h"

typedef struct {
    long count;
    long firstLine;
    RowFault firstFault;
} Unused;

// As in "yes, please,oui, merci", where the quotes were left out.
static bool hasLooseComma(const char *line)
{
    int commas = 0;
    for (; *line != '\n' && *line != '\0' && *line != '"'; line++) {
        if (*line == ',' && ++commas <= NUM_OF_SIDES && line[1] == ' ') {
            return true;
        }
    }
    return false;
}

static RowFault addRow(const Layout *layout, Row *row, PairSet *pairs)
{
    size_t columns[NUM_OF_SIDES];
    if (layout->hasHeader && rowIsHeader(row, columns) &&
        !rowCouldBePair(row)) {
        return FAULT_NONE; // the header again, where two lists were joined
    }
    memcpy(columns, layout->columns, sizeof columns);
    if (layout->linedUp) {
        columns[SIDE_FRONT] = nextFilled(row, 0);
        columns[SIDE_BACK] = nextFilled(row, columns[SIDE_FRONT] + 1);
    }
    char text[NUM_OF_SIDES][CARD_TEXT_SIZE];
    for (int side = 0; side < NUM_OF_SIDES; side++) {
        if (columns[side] >= row->count) {
            return FAULT_ONE_SIDE;
        }
        char *cell = row->cells[columns[side]];
        ankiMakePlain(cell, layout->anki.html);
        RowFault fault = cardTextFrom(cell, text[side]);
        if (fault != FAULT_NONE) {
            return fault;
        }
    }
    if (strcmp(text[SIDE_FRONT], text[SIDE_BACK]) == 0) {
        return FAULT_SAME_SIDES;
    }
    pairSetAdd(pairs, text[SIDE_FRONT], text[SIDE_BACK]);
    return FAULT_NONE;
}

static Unused addRows(const Layout *layout, char *text, PairSet *pairs)
{
    Unused unused = {0};
    for (long line = 1; *text != '\0';) {
        bool looseComma = layout->tightCommas && hasLooseComma(text);
        Row row;
        text = separatorSplit(layout->separator, text, &row);
        if (layout->separator->typed) {
            separatorSplitAgain(&row);
        }
        if (line >= layout->firstLine && nextFilled(&row, 0) < ROW_CELLS) {
            RowFault fault = looseComma && row.count > layout->fewestCells
                                 ? FAULT_LOOSE_COMMA
                                 : addRow(layout, &row, pairs);
            if (fault != FAULT_NONE && unused.count++ == 0) {
                unused.firstLine = line;
                unused.firstFault = fault;
            }
        }
        line += row.lines;
    }
    return unused;
}

static void noteUnused(const Unused *unused, StrBuf *note)
{
    static const char *const faults[] = {
        [FAULT_ONE_SIDE] = "has only one side",
        [FAULT_TOO_LONG] = "is too long for a card",
        [FAULT_CONTROL] = "has a control character",
        [FAULT_SAME_SIDES] = "has the same text on both sides",
        [FAULT_LOOSE_COMMA] = "needs quotes around the text with a comma"};
    strbufPrintf(note, " Left out %ld row%s: %sline %ld%s %s", unused->count,
                 plural(unused->count), unused->count > 1 ? "the first, " : "",
                 unused->firstLine, unused->count > 1 ? "," : "",
                 faults[unused->firstFault]);
    if (unused->firstFault == FAULT_TOO_LONG) {
        strbufPrintf(note, ", which holds %d letters", CARD_TEXT_WIDTH);
    }
    strbufAppend(note, ".");
}

bool listFileRead(const char *path, PairSet *pairs, StrBuf *note, Error *error)
{
    StrBuf text = {0};
    if (!listTextLoad(path, &text, error)) {
        strbufFree(&text);
        return false;
    }
    bulletsRemove(text.data);
    Layout layout = layoutOf(text.data, path);
    Unused unused = addRows(&layout, text.data, pairs);
    strbufFree(&text);

    if (unused.count > 0) {
        noteUnused(&unused, note);
    }
    if (layout.titleLine != 0) {
        strbufPrintf(note, " Took line %ld for a title, not a pair.",
                     layout.titleLine);
    }
    if (layout.rival != NULL) {
        strbufPrintf(note,
                     " Split the rows at their %s, not their %s. If that is "
                     "wrong, put a tab between the sides.",
                     layout.separator->name, layout.rival->name);
    }
    return true;
}
