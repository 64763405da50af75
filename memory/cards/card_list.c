#include "memory/cards/reading.h"

#include "common/base/alloc.h"
#include "common/base/number.h"
#include "memory/last_list.h"

enum { LARGEST_ADDEND = 10 };

static void addLetters(PairSet *set)
{
    for (int i = 0; i <= 'Z' - 'A'; i++) {
        pairSetAdd(set, (char[]){(char)('A' + i), '\0'},
                   (char[]){(char)('a' + i), '\0'});
    }
}

static void addSums(PairSet *set)
{
    for (int a = 1; a <= LARGEST_ADDEND; a++) {
        for (int b = 1; b <= LARGEST_ADDEND; b++) {
            char text[NUM_OF_SIDES][CARD_TEXT_SIZE];
            snprintf(text[SIDE_FRONT], CARD_TEXT_SIZE, "%d + %d", a, b);
            snprintf(text[SIDE_BACK], CARD_TEXT_SIZE, "%d", a + b);
            pairSetAdd(set, text[SIDE_FRONT], text[SIDE_BACK]);
        }
    }
}

// Whether the rows start with two labels by turns, such as "Q:" and "A:".
static bool hasLabels(const CardList *list)
{
    const ListRow *rows = list->sheet.head;
    size_t column = list->layout.columns[SIDE_FRONT];
    size_t count = 0;
    size_t byTurns = 0;
    for (size_t i = list->layout.start + 2; i < list->sheet.count; i++) {
        const char *label = rowCell(&rows[i].row, column);
        count++;
        byTurns += strcmp(label, rowCell(&rows[i - 2].row, column)) == 0 &&
                   strcmp(label, rowCell(&rows[i - 1].row, column)) != 0;
    }
    const ListRow *first = &rows[list->layout.start];
    return (byTurns > 1 && byTurns >= count - count / 4) ||
           (*list->sheet.separator->spellings[0] == ':' &&
            strcmp(rowCell(&first[0].row, column), "Q") == 0 &&
            strcmp(rowCell(&first[1].row, column), "A") == 0);
}

// Returns false if the rows make no sense as a list of pairs.
static bool addRows(CardList *list, Error *cause)
{
    Sheet *sheet = &list->sheet;
    bool found = layoutFind(&list->layout, sheet, list->options, cause);
    list->faults = allocate(((size_t)sheet->numLines + 1) * sizeof(RowFault));
    long rows = 0;
    long notSplit = 0;
    ListRow later;
    for (size_t i = 0; i < sheet->count || sheetNext(sheet, &later); i++) {
        ListRow *row = i < sheet->count ? &sheet->head[i] : &later;
        char text[NUM_OF_SIDES][CARD_TEXT_SIZE];
        RowFault fault =
            row == list->layout.heading ? FAULT_HEADING : FAULT_TITLE;
        if (i >= list->layout.start) {
            fault = layoutRead(&list->layout, row, text);
            rows++;
        }
        if (fault == FAULT_NONE &&
            !pairSetAdd(&list->set, text[SIDE_FRONT], text[SIDE_BACK])) {
            fault = FAULT_REPEAT;
        }
        list->faults[row->line] = fault;
        list->leftOut += fault >= FAULT_NOT_SPLIT;
        notSplit += fault == FAULT_NOT_SPLIT;
    }
    if (notSplit > rows / 2) {
        return errorSet(cause,
                        "has %ld row%s, and most were not understood. Put a "
                        "tab or \" = \" between the two sides",
                        rows, plural(rows));
    }
    return found &&
           (!hasLabels(list) ||
            errorSet(cause, "has two labels by turns in its first column, like "
                            "Q and A. Put both sides of a pair on one line, "
                            "such as \"dog = le chien\""));
}

static bool hasEnough(const CardList *list, int wanted, Error *cause)
{
    int count = list->set.end - list->set.first;
    const char *where =
        count < list->set.count ? " in the range of --rows" : "";
    if (list->set.count < MIN_PAIRS) {
        return errorSet(cause,
                        "has %s, and the game needs %d. Put one on each line, "
                        "such as \"dog = le chien\"",
                        list->set.count > 0 ? "only 1 pair" : "no pairs",
                        wanted);
    }
    if (count == 0) {
        return errorSet(cause, "has only %d pairs, so --rows starts too late",
                        list->set.count);
    }
    if (count < wanted) {
        return errorSet(cause, "has only %d pair%s%s, and the game needs %d",
                        count, plural(count), where, wanted);
    }
    return list->most >= wanted ||
           errorSet(cause,
                    "has %d pairs%s, but they share so many words that one "
                    "game can hold only %d, and it needs %d",
                    count, where, list->most, wanted);
}

static bool refuse(const CardList *list, const Error *cause, Error *error)
{
    StrBuf text = {0};
    strbufPrintf(&text, "%s %s.", listTitle(list->options), cause->text);
    reportFaults(list, &text);
    errorSet(error, "%s", text.data);
    strbufFree(&text);
    return false;
}

CardList *cardListRead(const Options *options, Error *error)
{
    const OptionValue *cards = &options->of[OPT_CARDS];
    CardList *list = allocate(sizeof *list);
    list->options = options;
    Error cause = {""};
    if (cards->number != CARDS_FILE) {
        (cards->number == CARDS_SUMS ? addSums : addLetters)(&list->set);
    } else if (sheetOpen(&list->sheet, cards->name, error)) {
        addRows(list, &cause);
    } else {
        cardListFree(list);
        return NULL;
    }
    long first;
    long last;
    rowsAskedFor(options, &first, &last);
    list->set.first = smaller((int)first - 1, list->set.count);
    list->set.end = smaller((int)last, list->set.count);
    list->most = pairSetMost(&list->set);
    if (errorIsSet(&cause) || !hasEnough(list, MIN_PAIRS, &cause)) {
        refuse(list, &cause, &list->problem);
    }
    return list;
}

CardList *cardListOpen(const Options *options, Error *error)
{
    CardList *list = cardListRead(options, error);
    if (list != NULL && errorIsSet(&list->problem)) {
        errorSet(error, "%s%s", list->problem.text,
                 bitsCount(list->layout.used) > NUM_OF_SIDES
                     ? " It has more than two columns: choose with --columns."
                     : "");
        cardListFree(list);
        return NULL;
    }
    return list;
}

void cardListFree(CardList *list)
{
    if (list != NULL) {
        strbufFree(&list->sheet.text);
        pairSetFree(&list->set);
        free(list->faults);
        free(list);
    }
}

int cardListMostPairs(const CardList *list)
{
    return list->most - list->most % 2;
}

bool cardListDeal(const CardList *list, unsigned seed, int pairs,
                  WordCards *cards, Error *error)
{
    Error cause;
    if (!hasEnough(list, pairs, &cause)) {
        return refuse(list, &cause, error);
    }
    pairSetChoose(&list->set, seed, pairs, cards);
    return true;
}
