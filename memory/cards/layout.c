#include "memory/cards/reading.h"

#include "common/base/number.h"

enum { TITLE_ROWS = 8, NO_COLUMN = ROW_CELLS };

// A heading has a word from each of the first two lists, or two languages.
// "Front" and "question" come first, since they may also be on a card.
static const char *const FRONTS[] = {"front",      "question", "term",   "word",
                                     "vocabulary", "phrase",   "prompt", NULL};
static const char *const *const SURE_FRONTS = &FRONTS[2];
static const char *const BACKS[] = {"definition",  "back",    "answer",
                                    "translation", "meaning", NULL};
static const char *const LANGUAGES[] = {
    "english",  "french", "spanish", "german", "italian", "portuguese",
    "dutch",    "latin",  "greek",   "polish", "russian", "chinese",
    "japanese", "korean", "arabic",  "hebrew", "hindi",   NULL};
static const char *const ENGLISH[] = {
    "englisch",  "anglais",    "inglés", "inglese", "inglês", "engels",
    "angielski", "английский", "英语",   "英語",    "영어",   NULL};

// The first column from this one on that has one of the words, in any case. It
// may have an s or a colon after it.
static size_t findWord(const Row *row, size_t column, const char *const words[])
{
    for (; column < row->count; column++) {
        const char *cell = row->cells[column];
        for (size_t i = 0; words[i] != NULL; i++) {
            char start[TEXT_SIZE];
            snprintf(start, sizeof start, "%.*s", (int)strlen(words[i]), cell);
            const char *rest = cell + strlen(start);
            if (cardTextKey(start) == cardTextKey(words[i]) &&
                rest[strspn(rest, "sS: \t")] == '\0') {
                return column;
            }
        }
    }
    return NO_COLUMN;
}

// Whether the row is a heading that we know. If so, it gives its two columns.
static bool isKnownHeading(const Row *row, size_t columns[NUM_OF_SIDES])
{
    size_t front = findWord(row, 0, FRONTS);
    size_t back = findWord(row, 0, BACKS);
    if (front == NO_COLUMN || back == NO_COLUMN) {
        front = findWord(row, 0, LANGUAGES);
        back = findWord(row, front + 1, LANGUAGES);
    }
    if (back != NO_COLUMN) {
        columns[SIDE_FRONT] = front;
        columns[SIDE_BACK] = back;
    }
    return back != NO_COLUMN;
}

// The column that a number stands for, or that has this name in the heading.
static size_t columnOf(const char *name, const Row *heading)
{
    long number;
    if (parseNumber(name, ROW_CELLS, &number) && number > 0) {
        return (size_t)number - 1;
    }
    for (size_t column = 0; column < heading->count; column++) {
        if (cardTextKey(heading->cells[column]) == cardTextKey(name)) {
            return column;
        }
    }
    return NO_COLUMN;
}

static bool hasColumns(const Row *heading, const Row *asked)
{
    return asked->count != NUM_OF_SIDES ||
           (columnOf(asked->cells[SIDE_FRONT], heading) != NO_COLUMN &&
            columnOf(asked->cells[SIDE_BACK], heading) != NO_COLUMN);
}

// A title has one side. In a typed list, "dog = " is a pair that lacks one.
static size_t countTitles(const Sheet *sheet)
{
    for (size_t i = 0; i < sheet->count && i < TITLE_ROWS; i++) {
        if (bitsCount(sheet->head[i].filled) >= NUM_OF_SIDES ||
            (sheet->separator->typed && sheet->head[i].row.count > 1)) {
            return sheet->anki.separator == '\0' ? i : 0;
        }
    }
    return 0;
}

// The heading is the first row after the titles, or else the second, since a
// title such as "French - week 3" has two sides.
static const ListRow *findHeading(Layout *layout, const Sheet *sheet,
                                  const OptionValue *of, const Row *asked)
{
    const ListRow *first = &sheet->head[layout->start];
    const ListRow *next = first + 1;
    size_t unused[NUM_OF_SIDES];
    if (!hasColumns(&(Row){0}, asked)) { // they are asked for by name
        bool isSecond =
            !hasColumns(&first->row, asked) && hasColumns(&next->row, asked);
        return isSecond ? next : first;
    }
    bool mayGuess = !of[OPT_NO_HEADER].number && sheet->anki.separator == '\0';
    if (sheet->anki.hasHeading ||
        (mayGuess && isKnownHeading(&first->row, unused))) {
        return first;
    }
    if (mayGuess && layout->start + 2 < sheet->count) {
        bool isApart = next->afterGap && !next[1].afterGap;
        if (isKnownHeading(&next->row, unused) &&
            (isApart || findWord(&next->row, 0, FRONTS) ==
                            findWord(&next->row, 0, SURE_FRONTS))) {
            return next;
        }
        layout->headingIsGuess =
            (isApart && first->line == 1) ||
            findWord(&first->row, 0, LANGUAGES) != NO_COLUMN ||
            findWord(&first->row, 0, ENGLISH) != NO_COLUMN;
    }
    return layout->headingIsGuess || of[OPT_HEADER].number ? first : NULL;
}

static void closeGaps(ListRow *listRow)
{
    Row *row = &listRow->row;
    row->count = 0;
    for (Bits rest = listRow->filled; rest != 0; rest = bitsRest(rest)) {
        row->cells[row->count++] = row->cells[bitsFirst(rest)];
    }
    listRow->filled = filledCells(row);
    listRow->markup = listRow->markup != 0 ? listRow->filled : 0;
}

// A spreadsheet gives all its rows the same number of cells, and puts no space
// after a comma. A person lines two columns up with any number of tabs.
static void findHabits(Layout *layout, Sheet *sheet)
{
    Bits lengths = 0;
    bool hasThird = false;
    long tightness = 0;
    for (size_t i = layout->start; i < sheet->count; i++) {
        const ListRow *row = &sheet->head[i];
        if (bitsCount(row->filled) >= NUM_OF_SIDES) {
            lengths |= bit((int)row->row.count);
            hasThird |= bitsCount(row->filled) > NUM_OF_SIDES;
            tightness += row->looseComma ? -1 : 1;
        }
    }
    const char *spelling = sheet->separator->spellings[0];
    if (*spelling == ',' && tightness > 0) {
        layout->commaRows = (size_t)bitsFirst(lengths);
    }
    layout->linedUp = spelling[strspn(spelling, " \t")] == '\0' && !hasThird &&
                      bitsCount(lengths) > 1 && sheet->anki.separator == '\0';
    for (size_t i = layout->start; i < sheet->count && layout->linedUp; i++) {
        closeGaps(&sheet->head[i]);
    }
}

// The sides are the first two columns in use, apart from one that numbers the
// rows. The first row is not asked about that, since it may be a heading.
static void findColumns(Layout *layout, const Sheet *sheet)
{
    long numbered = 0; // the rows that look so, less those that do not
    for (size_t i = layout->start; i < sheet->count; i++) {
        const ListRow *row = &sheet->head[i];
        Bits filled = row->filled & ~sheet->anki.ownColumns;
        if (bitsCount(filled) >= NUM_OF_SIDES) {
            const char *cell = row->row.cells[bitsFirst(filled)];
            bool isNumbered = bitsCount(filled) > NUM_OF_SIDES &&
                              cell[strspn(cell, "0123456789")] == '\0';
            layout->used |= filled;
            numbered += isNumbered ? 1 : i > layout->start ? -1 : 0;
        }
    }
    Bits sides = layout->used != 0 ? layout->used : bit(0) | bit(1);
    sides = numbered > 0 ? bitsRest(sides) : sides;
    layout->columns[SIDE_FRONT] = (size_t)bitsFirst(sides);
    layout->columns[SIDE_BACK] = (size_t)bitsFirst(bitsRest(sides));
}

static bool chooseColumns(Layout *layout, const Row *heading, const Row *asked,
                          Error *error)
{
    size_t columns[NUM_OF_SIDES];
    for (size_t side = 0; side < NUM_OF_SIDES; side++) {
        columns[side] = columnOf(asked->cells[side], heading);
        if (!bitsHave(layout->used, (int)columns[side])) {
            return errorSet(error,
                            "has no column \"%.60s\" with words in it. Give "
                            "--columns numbers, or names from the first row",
                            asked->cells[side]);
        }
    }
    if (columns[SIDE_FRONT] == columns[SIDE_BACK]) {
        return errorSet(error, "needs two different columns in --columns");
    }
    memcpy(layout->columns, columns, sizeof columns);
    return true;
}

bool layoutFind(Layout *layout, Sheet *sheet, const Options *options,
                Error *error)
{
    char buffer[TEXT_SIZE];
    Row asked = columnsAskedFor(options, buffer);
    *layout = (Layout){.start = countTitles(sheet)};
    findHabits(layout, sheet);
    layout->heading = findHeading(layout, sheet, options->of, &asked);
    Row heading = {0};
    if (layout->heading != NULL) {
        layout->start = (size_t)(layout->heading + 1 - sheet->head);
        heading = layout->heading->row;
    }
    findColumns(layout, sheet);
    isKnownHeading(&heading, layout->columns);
    return asked.count != NUM_OF_SIDES ||
           chooseColumns(layout, &heading, &asked, error);
}

RowFault layoutRead(const Layout *layout, ListRow *row,
                    char text[NUM_OF_SIDES][CARD_TEXT_SIZE])
{
    if (row->row.count < NUM_OF_SIDES) {
        return FAULT_NOT_SPLIT;
    }
    if (layout->commaRows > 0 && row->row.count > layout->commaRows &&
        row->looseComma) {
        return FAULT_LOOSE_COMMA;
    }
    if (layout->linedUp) {
        closeGaps(row);
    }
    bool isHeading = layout->heading != NULL; // again, where lists were joined
    for (size_t side = 0; side < NUM_OF_SIDES; side++) {
        size_t column = layout->columns[side];
        const char *cell = rowCell(&row->row, column);
        RowFault fault = bitsHave(row->markup, (int)column)
                             ? FAULT_MARKUP
                             : cardTextFrom(cell, text[side]);
        if (fault != FAULT_NONE) {
            return fault;
        }
        isHeading = isHeading &&
                    strcmp(cell, rowCell(&layout->heading->row, column)) == 0;
    }
    return isHeading ? FAULT_HEADING : FAULT_NONE;
}
