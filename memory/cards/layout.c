#include "memory/cards/reading.h"

#include "common/base/number.h"

enum { TITLE_ROWS = 8, NO_COLUMN = ROW_CELLS };

static const ListRow NO_ROW = {0};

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
static int findWord(const ListRow *row, int column, const char *const words[])
{
    for (; column < row->count; column++) {
        const char *cell = row->cells[column];
        for (size_t i = 0; words[i] != NULL; i++) {
            const char *start = FORMATTED("%.*s", (int)strlen(words[i]), cell);
            const char *rest = cell + strlen(start);
            if (cardTextKey(start) == cardTextKey(words[i]) &&
                rest[strspn(rest, "sS: \t")] == '\0') {
                return column;
            }
        }
    }
    return NO_COLUMN;
}

// Finds the two columns that --columns asks for, with this row as the heading.
// Without --columns, it finds those of a heading that we know.
static bool findNames(const ListRow *row, const Row *asked, int columns[])
{
    columns[SIDE_FRONT] = findWord(row, 0, FRONTS);
    columns[SIDE_BACK] = findWord(row, 0, BACKS);
    if (columns[SIDE_FRONT] == NO_COLUMN || columns[SIDE_BACK] == NO_COLUMN) {
        columns[SIDE_FRONT] = findWord(row, 0, LANGUAGES);
        columns[SIDE_BACK] = findWord(row, columns[SIDE_FRONT] + 1, LANGUAGES);
    }
    for (size_t side = 0; asked != NULL && side < NUM_OF_SIDES; side++) {
        long number;
        int column = 0;
        while (column < NO_COLUMN && cardTextKey(cellOf(row, column)) !=
                                         cardTextKey(asked->cells[side])) {
            column++;
        }
        bool isNumber = parseNumber(asked->cells[side], ROW_CELLS, &number);
        columns[side] = isNumber && number > 0 ? (int)number - 1 : column;
    }
    return columns[SIDE_FRONT] != NO_COLUMN && columns[SIDE_BACK] != NO_COLUMN;
}

// A title has one side. In a typed list, "dog = " is a pair that lacks one.
static int countTitles(const CardList *list)
{
    for (int i = 0; i < list->numRows && i < TITLE_ROWS; i++) {
        if (bitsCount(list->rows[i].filled) >= NUM_OF_SIDES ||
            (list->separator->typed && list->rows[i].count > 1)) {
            return *list->anki.separator == '\0' ? i : 0;
        }
    }
    return 0;
}

// The heading is the first row after the titles, or else the second, since a
// title such as "French - week 3" has two sides.
static const ListRow *findHeading(CardList *list, const Row *asked)
{
    const OptionValue *of = list->options->of;
    const ListRow *first = &list->rows[list->start];
    const ListRow *next = first + 1;
    int unused[NUM_OF_SIDES];
    // Numbers would need no heading to be found, but names imply one.
    if (asked != NULL && !findNames(&NO_ROW, asked, unused)) {
        bool isSecond =
            !findNames(first, asked, unused) && findNames(next, asked, unused);
        return isSecond ? next : first;
    }
    bool mayGuess = !of[OPT_NO_HEADER].number && *list->anki.separator == '\0';
    if (list->anki.hasHeading || (mayGuess && findNames(first, NULL, unused))) {
        return first;
    }
    if (mayGuess && list->start + 2 < list->numRows) {
        bool isApart = next->afterGap && !next[1].afterGap;
        if (findNames(next, NULL, unused) &&
            (isApart ||
             findWord(next, 0, FRONTS) == findWord(next, 0, SURE_FRONTS))) {
            return next;
        }
        list->headingIsGuess = (isApart && first->line == 1) ||
                               findWord(first, 0, LANGUAGES) != NO_COLUMN ||
                               findWord(first, 0, ENGLISH) != NO_COLUMN;
    }
    return list->headingIsGuess || of[OPT_HEADER].number ? first : NULL;
}

// Finds the columns in use, and takes the first two that do not just number the
// rows. Returns whether they are two that someone lined up with tabs or spaces.
static bool survey(CardList *list)
{
    Bits lengths = 0; // a spreadsheet gives all its rows the same
    bool hasThird = false;
    long tight = 0;    // the rows with no space after a comma, less the others
    long numbered = 0; // the rows that start with a number, less the others
    for (int i = list->start; i < list->numRows; i++) {
        const ListRow *row = &list->rows[i];
        Bits filled = row->filled & ~list->anki.ownColumns;
        if (bitsCount(filled) < NUM_OF_SIDES) {
            continue;
        }
        bool hasMore = bitsCount(filled) > NUM_OF_SIDES;
        const char *cell = row->cells[bitsFirst(filled)];
        lengths |= bit(row->count);
        hasThird |= hasMore;
        tight += row->isLoose ? -1 : 1;
        if (i > list->start) { // the first row may be a heading
            list->used |= filled;
            numbered += hasMore && !cell[strspn(cell, "0123456789")] ? 1 : -1;
        }
    }
    const char *mark = list->separator->spellings[0];
    bool linedUp = mark[strspn(mark, " \t")] == '\0' && !hasThird &&
                   bitsCount(lengths) > 1 && *list->anki.separator == '\0';
    if (linedUp || list->used == 0) {
        list->used = bit(0) | bit(1);
    }
    Bits sides = numbered > 0 ? bitsRest(list->used) : list->used;
    list->columns[SIDE_FRONT] = bitsFirst(sides);
    list->columns[SIDE_BACK] = bitsFirst(bitsRest(sides));
    list->commaCells = *mark == ',' && tight > 0 ? bitsFirst(lengths) : 0;
    return linedUp;
}

bool layoutFind(CardList *list, Error *error)
{
    list->start = countTitles(list);
    bool linedUp = survey(list);
    for (int i = list->start; i < list->numRows && linedUp; i++) {
        ListRow *row = &list->rows[i];
        row->count = 0;
        for (Bits rest = row->filled; rest != 0; rest = bitsRest(rest)) {
            row->cells[row->count++] = row->cells[bitsFirst(rest)];
        }
    }
    char buffer[TEXT_SIZE];
    Row names = columnsAskedFor(list->options, buffer);
    const Row *asked = names.count == NUM_OF_SIDES ? &names : NULL;
    list->heading = findHeading(list, asked);
    if (list->heading != NULL) {
        list->start =
            smaller((int)(list->heading + 1 - list->rows), list->numRows);
    }
    int columns[NUM_OF_SIDES];
    bool found =
        findNames(list->heading ? list->heading : &NO_ROW, asked, columns);
    for (int side = 0; asked != NULL && side < NUM_OF_SIDES; side++) {
        if (!bitsHave(list->used, columns[side])) {
            return errorSet(error,
                            "has no column \"%.60s\" with words in it. Give "
                            "--columns numbers, or names from the first row",
                            asked->cells[side]);
        }
    }
    if (found && columns[SIDE_FRONT] == columns[SIDE_BACK]) {
        return errorSet(error, "needs two different columns in --columns");
    }
    if (found && (asked != NULL || !linedUp)) { // which is read left to right
        memcpy(list->columns, columns, sizeof columns);
    }
    return true;
}
