#include "memory/cards/reading.h"

#include "common/base/number.h"
#include "memory/last_list.h"

static const char *const REASONS[NUM_OF_FAULTS] = {
    [FAULT_TITLE] = "is a title",
    [FAULT_HEADING] = "is the heading",
    [FAULT_REPEAT] = "repeats an earlier pair",
    [FAULT_NOT_SPLIT] = "has only one side",
    [FAULT_ONE_SIDE] = "has only one side",
    [FAULT_TOO_LONG] = "is too long for a card, which holds 60 letters",
    [FAULT_CONTROL] = "has a control character",
    [FAULT_MARKUP] = "has markup such as {{c1::...}} or &name; in it",
    [FAULT_LOOSE_COMMA] = "needs quotes around the text with a comma"};

static void addEncoding(const CardList *list, StrBuf *out)
{
    if (list->sheet.isWindowsText) {
        strbufAppend(out, " It was read as Western European Windows text. If "
                          "any letters are wrong, save it as UTF-8.");
    }
}

void reportFaults(const CardList *list, StrBuf *out)
{
    if (list->leftOut > 0) {
        long line = 1;
        while (list->faults[line] < FAULT_NOT_SPLIT) {
            line++;
        }
        bool many = list->leftOut > 1;
        strbufPrintf(out, " Left out %ld row%s: %sline %ld%s %s.",
                     list->leftOut, plural(list->leftOut),
                     many ? "the first, " : "", line, many ? "," : "",
                     REASONS[list->faults[line]]);
    }
    addEncoding(list, out);
}

// Names the options that would change what was assumed.
static void addAssumptions(const CardList *list, StrBuf *out)
{
    const OptionValue *of = list->options->of;
    const Layout *layout = &list->layout;
    bool isOpen = !of[OPT_HEADER].number && !of[OPT_NO_HEADER].number &&
                  of[OPT_CARDS].number == CARDS_FILE &&
                  list->sheet.anki.separator == '\0';
    bool mayHaveHeading = isOpen && layout->heading == NULL;
    bool hasMore = bitsCount(layout->used) > NUM_OF_SIDES &&
                   of[OPT_COLUMNS].name[0] == '\0';
    if (isOpen && layout->heading != NULL && layout->headingIsGuess) {
        strbufPrintf(out,
                     " Took line %ld for a heading. If it is a pair, add "
                     "--no-header.",
                     layout->heading->line);
    }
    if ((mayHaveHeading || hasMore) && list->set.count > 0) {
        strbufPrintf(out, " The first pair is \"%s\" with \"%s\".%s",
                     pairSetText(&list->set, 0, SIDE_FRONT),
                     pairSetText(&list->set, 0, SIDE_BACK),
                     mayHaveHeading ? " If that is a heading, add --header."
                                    : "");
    }
    if (hasMore) {
        strbufPrintf(out,
                     " It has %d columns; this is --columns %d,%d, and you can "
                     "choose others.",
                     bitsCount(layout->used),
                     (int)layout->columns[SIDE_FRONT] + 1,
                     (int)layout->columns[SIDE_BACK] + 1);
    }
}

// Prints the sentences, if there are any, and empties the buffer.
static void say(const CardList *list, const char *start, StrBuf *sentences)
{
    if (sentences->length > 0) {
        Error note;
        errorSet(&note, "%s%s:%s", start, listTitle(list->options),
                 sentences->data);
        errorPrint(PROGRAM, &note);
    }
    strbufFree(sentences);
}

void cardListPrintNote(const CardList *list)
{
    StrBuf note = {0};
    reportFaults(list, &note);
    addAssumptions(list, &note);
    say(list, "Note: ", &note);
}

void cardListCheck(Options *options, Error *error)
{
    if (systemIsTerminal(stdin)) {
        lastListApply(options);
    }
    CardList *list = cardListRead(options, error);
    if (list == NULL) {
        return;
    }
    *error = list->problem;
    const PairSet *set = &list->set;
    for (int i = set->first; i < set->end && !errorIsSet(error); i++) {
        printf("%s\t%s\n", pairSetText(set, i, SIDE_FRONT),
               pairSetText(set, i, SIDE_BACK));
    }
    fflush(stdout); // so that the remarks come last on a screen
    StrBuf text = {0};
    for (long line = 1; line <= list->sheet.numLines; line++) {
        if (list->faults[line] != FAULT_NONE) {
            strbufPrintf(&text, " Left out line %ld, which %s.", line,
                         REASONS[list->faults[line]]);
            say(list, "", &text);
        }
    }
    if (list->sheet.separator != NULL) {
        strbufPrintf(&text,
                     " Read %d pair%s from columns %d and %d, with %s "
                     "between them.",
                     set->count, plural(set->count),
                     (int)list->layout.columns[SIDE_FRONT] + 1,
                     (int)list->layout.columns[SIDE_BACK] + 1,
                     list->sheet.separator->name);
    }
    addEncoding(list, &text);
    addAssumptions(list, &text);
    say(list, "", &text);
    cardListFree(list);
}
