#include "memory/cards/reading.h"

#include "common/base/number.h"

static const char *const REASONS[] = {
    [FAULT_TITLE] = "is a title",
    [FAULT_HEADING] = "is the heading",
    [FAULT_REPEAT] = "repeats an earlier pair",
    [FAULT_ONE_SIDE] = "has only one side",
    [FAULT_TOO_LONG] = "is too long for a card, which holds 60 letters",
    [FAULT_CONTROL] = "has a control character",
    [FAULT_MARKUP] = "has markup such as {{c1::...}} or &name; in it",
    [FAULT_LOOSE_COMMA] = "needs quotes around the text with a comma"};

void reportFaults(const CardList *list, StrBuf *out)
{
    if (list->leftOut > 0) {
        const ListRow *row = list->rows;
        while (row->fault < FAULT_ONE_SIDE) {
            row++;
        }
        bool many = list->leftOut > 1;
        strbufPrintf(out, " Left out %ld row%s: %sline %ld%s %s.",
                     list->leftOut, plural(list->leftOut),
                     many ? "the first, " : "", row->line, many ? "," : "",
                     REASONS[row->fault]);
    }
    if (list->isWindowsText) {
        strbufAppend(out, " It was read as Western European Windows text. If "
                          "any letters are wrong, save it as UTF-8.");
    }
}

void reportNote(const CardList *list, const char *label, const char *opening)
{
    const OptionValue *of = list->options->of;
    StrBuf text = {0};
    strbufAppend(&text, opening);
    reportFaults(list, &text);
    bool isOpen = !of[OPT_HEADER].number && !of[OPT_NO_HEADER].number &&
                  *list->anki.separator == '\0';
    bool mayHaveHeading = isOpen && list->heading == NULL;
    bool hasMore =
        bitsCount(list->used) > NUM_OF_SIDES && of[OPT_COLUMNS].name[0] == '\0';
    if (isOpen && list->heading != NULL && list->headingIsGuess) {
        strbufPrintf(
            &text,
            " Took line %ld for a heading. If it is a pair, add --no-header.",
            list->heading->line);
    }
    if ((mayHaveHeading || hasMore) && list->set.count > 0) {
        const char *const *first = list->set.pairs[0].text;
        strbufPrintf(&text, " The first pair is \"%s\" with \"%s\".%s",
                     first[SIDE_FRONT], first[SIDE_BACK],
                     mayHaveHeading ? " If that is a heading, add --header."
                                    : "");
    }
    if (hasMore) {
        strbufPrintf(&text,
                     " It has %d columns; this is --columns %d,%d, and you can "
                     "choose others.",
                     bitsCount(list->used), list->columns[0] + 1,
                     list->columns[1] + 1);
    }
    if (text.length > 0 && of[OPT_CARDS].number == CARDS_FILE) {
        fprintf(stderr, PROGRAM ": %s%s:%s\n", label, listTitle(list->options),
                text.data);
    }
    strbufFree(&text);
}

void cardListCheck(Options *options, Error *error)
{
    lastListApply(options);
    CardList list = cardListRead(options);
    *error = list.problem;
    for (int i = list.set.first; i < list.set.end && !errorIsSet(error); i++) {
        printf("%s\t%s\n", list.set.pairs[i].text[SIDE_FRONT],
               list.set.pairs[i].text[SIDE_BACK]);
    }
    fflush(stdout); // so that the remarks come last on a screen
    for (int i = 0; i < list.numRows; i++) {
        const ListRow *row = &list.rows[i];
        if (row->fault != FAULT_NONE) {
            fprintf(stderr, PROGRAM ": %s: Left out line %ld, which %s.\n",
                    listTitle(options), row->line, REASONS[row->fault]);
        }
    }
    if (list.numRows > 0) {
        list.leftOut = 0; // they have all been told of
        reportNote(
            &list, "",
            FORMATTED(
                " Read %d pair%s from columns %d and %d, with %s between them.",
                list.set.count, plural(list.set.count), list.columns[0] + 1,
                list.columns[1] + 1, list.separator->name));
    }
    cardListFree(&list);
}
