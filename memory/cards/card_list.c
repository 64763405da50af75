#include "memory/cards/reading.h"

#include "common/base/alloc.h"
#include "common/base/number.h"

#define EXAMPLE "such as \"dog = le chien\""

// Adds the row's pair to the set, or returns why the row is left out.
static RowFault addPair(CardList *list, const ListRow *row)
{
    if (row < &list->rows[list->start]) {
        return row == list->heading ? FAULT_HEADING : FAULT_TITLE;
    }
    if (list->commaCells > 0 && row->count > list->commaCells && row->isLoose) {
        return FAULT_LOOSE_COMMA; // as in "yes, please,oui", without its quotes
    }
    char *text[NUM_OF_SIDES];
    bool isHeading = list->heading != NULL; // again, where lists were joined
    for (int side = 0; side < NUM_OF_SIDES; side++) {
        int column = list->columns[side];
        if (column >= row->count) {
            return FAULT_ONE_SIDE;
        }
        text[side] = row->cells[column];
        isHeading =
            isHeading && !strcmp(text[side], cellOf(list->heading, column));
        RowFault fault = ankiHasMarkup(text[side], list->anki.html)
                             ? FAULT_MARKUP
                             : cardTextTidy(text[side]);
        if (fault != FAULT_NONE) {
            return fault;
        }
    }
    if (isHeading) {
        return FAULT_HEADING;
    }
    return pairSetAdd(&list->set, text[0], text[1]) ? FAULT_NONE : FAULT_REPEAT;
}

// Refuses rows that were hardly split, or that have "Q:" and "A:" by turns.
static bool makesSense(const CardList *list, Error *cause)
{
    const ListRow *rows = &list->rows[list->start];
    int count = list->numRows - list->start;
    int front = list->columns[SIDE_FRONT];
    int notSplit = 0;
    int byTurns = 0;
    for (int i = 0; i < count; i++) {
        const char *label = cellOf(&rows[i], front);
        notSplit += rows[i].count == 1;
        byTurns += strcmp(label, cellOf(&rows[i + 2], front)) == 0 &&
                   strcmp(label, cellOf(&rows[i + 1], front)) != 0;
    }
    if (notSplit > count / 2) {
        return errorSet(cause,
                        "has %d row%s, and most were not understood. Put a "
                        "tab or \" = \" between the two sides",
                        count, plural(count));
    }
    if ((byTurns > 1 && 4 * byTurns >= 3 * (count - 2)) ||
        (*list->separator->spellings[0] == ':' &&
         !strcmp(cellOf(&rows[0], front), "Q") &&
         !strcmp(cellOf(&rows[1], front), "A"))) {
        return errorSet(
            cause, "has two labels by turns in its first column, like Q "
                   "and A. Put both sides of a pair on one line, " EXAMPLE);
    }
    return true;
}

static bool hasEnough(const CardList *list, Error *cause)
{
    int wanted = larger((int)list->options->of[OPT_PAIRS].number, MIN_PAIRS);
    int all = list->set.count;
    int count = list->set.end - list->set.first;
    const char *where = count < all ? " in the range of --rows" : "";
    if (all < MIN_PAIRS) {
        errorSet(
            cause,
            "has %s, and the game needs %d. Put one on each line, " EXAMPLE,
            all > 0 ? "only 1 pair" : "no pairs", wanted);
    } else if (count == 0) {
        errorSet(cause, "has only %d pairs, so --rows starts too late", all);
    } else if (count < wanted) {
        errorSet(cause, "has only %d pair%s%s, and the game needs %d", count,
                 plural(count), where, wanted);
    } else if (list->most < wanted) {
        errorSet(cause,
                 "has %d pairs%s, but they share so many words that one game "
                 "can hold only %d, and it needs %d",
                 count, where, list->most, wanted);
    }
    return list->most >= wanted;
}

CardList cardListRead(const Options *options)
{
    CardList list = {.options = options};
    Error cause;
    bool wasRead = sheetRead(&list);
    list.set = pairSetMake((size_t)list.numRows);
    if (!wasRead) {
        return list;
    }
    bool hasColumns = layoutFind(&list, &cause);
    for (int i = 0; i < list.numRows; i++) {
        list.rows[i].fault = addPair(&list, &list.rows[i]);
        list.leftOut += list.rows[i].fault >= FAULT_ONE_SIDE;
    }
    RowRange range = rowsAskedFor(options);
    list.set.first = smaller(range.first - 1, list.set.count);
    list.set.end = smaller(range.last, list.set.count);
    const Pair *chosen[MAX_PAIRS];
    list.most = pairSetChoose(&list.set, NULL, MAX_PAIRS, chosen);
    if (!makesSense(&list, &cause) || !hasColumns ||
        !hasEnough(&list, &cause)) {
        StrBuf text = {0};
        strbufPrintf(&text, "%s %s.", listTitle(options), cause.text);
        reportFaults(&list, &text);
        errorSet(&list.problem, "%s", text.data);
        strbufFree(&text);
    }
    return list;
}

void cardListFree(CardList *list)
{
    strbufFree(&list->text);
    for (int i = 0; i < list->numRows; i++) {
        free(list->rows[i].cells);
    }
    free(list->rows);
    pairSetFree(&list->set);
}
