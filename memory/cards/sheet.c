#include "memory/cards/reading.h"

#include <ctype.h>
#include <errno.h>

#include "common/base/alloc.h"
#include "common/os/files.h"

#define BLANKS " \t"
#define NO_BREAK_SPACE "\xC2\xA0"

enum {
    LARGEST_ADDEND = 10,
    MEGABYTE = 1 << 20,
    LONGEST_ACCENTED_RUN = 3,
    BULLET_RUN = 4, // so many lines in a row with bullets make a list of them,
    HEAD_LINES = 20 // if they come within so many lines of the start
};

static void writeBuiltIn(Cards cards, StrBuf *text)
{
    for (int i = 0; i <= 'Z' - 'A' && cards == CARDS_LETTERS; i++) {
        strbufPrintf(text, "%c\t%c\n", 'A' + i, 'a' + i);
    }
    for (int a = 1; a <= LARGEST_ADDEND && cards == CARDS_SUMS; a++) {
        for (int b = 1; b <= LARGEST_ADDEND; b++) {
            strbufPrintf(text, "%d + %d\t%d\n", a, b, a + b);
        }
    }
}

// The line reader takes bytes that are not UTF-8 for Western European letters.
// Old Russian or Greek text then comes out as nothing but accents: "ñîáàêà".
static bool isPlainText(const LineReader *lines)
{
    int run = 0;
    for (const char *at = lines->line;
         lines->guessed && *at != '\0' && run <= LONGEST_ACCENTED_RUN;) {
        Rune rune = utf8Next(&at);
        run = rune > L'\xA0' && rune <= L'\xFF' ? run + 1 : 0;
    }
    return run <= LONGEST_ACCENTED_RUN && !startsWith(lines->line, "{\\rtf") &&
           strstr(lines->line, "\xEF\xBF\xBD") == NULL; // RUNE_INVALID
}

// The start of a very long line is kept: its cards may be there, and the rest
// be a column of notes.
static bool loadFile(CardList *list, const char *path)
{
    Error *error = &list->problem;
    FILE *file = fileOpen(path);
    LineReader lines = {.error = file == NULL ? errno : 0};
    if (file != NULL) {
        linesOpen(&lines, linesFromFile, file);
        for (long count = 1;
             !errorIsSet(error) && linesNext(&lines) != LINE_NO_MORE; count++) {
            if (count > LIST_LINE_LIMIT ||
                list->text.length > (size_t)LIST_MEGABYTE_LIMIT * MEGABYTE) {
                errorSet(error,
                         "%.600s is too big: a list can have %d lines and %d "
                         "MB of text",
                         path, LIST_LINE_LIMIT, LIST_MEGABYTE_LIMIT);
            } else if (!isPlainText(&lines)) {
                errorSet(error,
                         "%.600s, line %ld: cannot read the letters here. Save "
                         "the list as UTF-8 text (in a spreadsheet, \"CSV "
                         "UTF-8\")",
                         path, lines.number);
            }
            list->isWindowsText |= lines.guessed;
            strbufAppend(&list->text, lines.line);
            strbufAppend(&list->text, "\n");
        }
        fclose(file);
    }
    if (lines.error != 0) {
        errorSet(error, "cannot read %.600s: %s", path,
                 lines.error == EINVAL ? "not an ordinary file"
                                       : strerror(lines.error));
    }
    return !errorIsSet(error);
}

// The length of a line's bullet or number, with its blanks, or else 0. Two
// sides must follow it, since in "1. = first" the "1." is a card.
static size_t bulletLength(const char *line)
{
    const char *at = line + strspn(line, BLANKS);
    size_t digits = strspn(at, "0123456789");
    if (strchr(digits > 0 ? ".)" : "-*", at[digits]) != NULL) {
        at += digits + 1;
    } else if (startsWith(at, "•")) {
        at += strlen("•");
    }
    const char *rest = at + strspn(at, BLANKS);
    size_t front = strcspn(rest, "\n\t=-:,;|\xE2"); // E2 starts a long dash
    bool hasTwoSides = front > 0 && rest[front] != '\n';
    return rest > at && hasTwoSides ? (size_t)(rest - line) : 0;
}

// Blanks them out, if the text is such a list: "1. dog = le chien" has the card
// "dog". Numbers must count up, since "1. Mai" may be a card.
static void removeBullets(char *text)
{
    int run = 0;
    unsigned long expected = 0;
    char *line = text + strspn(text, "\n");
    for (int i = 0; i < HEAD_LINES && run < BULLET_RUN && *line != '\0'; i++) {
        unsigned long number = strtoul(line, NULL, 10); // 0 for a bullet
        run = bulletLength(line) == 0 ? 0 : number == expected ? run + 1 : 1;
        expected = number > 0 ? number + 1 : 0;
        line = strchr(line, '\n');
        line += strspn(line, "\n");
    }
    for (line = text; run == BULLET_RUN && *line != '\0';) {
        memset(line, ' ', bulletLength(line));
        line = strchr(line, '\n') + 1;
    }
}

// People who type a list mix " = " and " - ". This splits a row of one cell at
// either, unless it is a sum without its answer.
static void splitAgain(const Separator *separator, Row *row)
{
    static const char *const spellings[] = {" = ", " - ", " – ", " — "};
    bool may = separator->typed && !isdigit((unsigned char)*row->cells[0]);
    for (size_t i = 0; i < COUNT_OF(spellings) && may && row->count == 1; i++) {
        rowSplit(row->cells[0], spellings[i], row);
    }
}

static void splitRows(CardList *list)
{
    size_t room = 2;
    for (char *at = list->text.data; (at = strchr(at, '\n')) != NULL; at++) {
        room++;
    }
    list->rows = allocate(room * sizeof *list->rows);
    ListRow next = {.line = 1};
    for (char *rest = list->text.data; *rest != '\0';) {
        Row row;
        rest = separatorSplit(list->separator, rest, &row);
        splitAgain(list->separator, &row);
        bool isEmpty = rowFilled(&row) == 0;
        if (!isEmpty) {
            next.cells = allocate(row.count * sizeof *next.cells);
            for (size_t i = 0; i < row.count; i++) {
                next.cells[i] = ankiMakePlain(row.cells[i], list->anki.html);
            }
            next.count = (int)row.count;
            next.filled = rowFilled(&row);
            next.isLoose = bitsHave(row.spaced, 1) || bitsHave(row.spaced, 2);
            list->rows[list->numRows++] = next;
        }
        next.afterGap = isEmpty;
        next.line += row.lines;
    }
}

bool sheetRead(CardList *list)
{
    const OptionValue *cards = &list->options->of[OPT_CARDS];
    strbufAppend(&list->text, "");
    writeBuiltIn((Cards)cards->number, &list->text);
    if (cards->number == CARDS_FILE && !loadFile(list, cards->name)) {
        return false;
    }
    // Word processors put no-break spaces around a dash or before a colon.
    char *text = list->text.data;
    for (char *at = text; (at = strstr(at, NO_BREAK_SPACE)) != NULL;) {
        memset(at, ' ', strlen(NO_BREAK_SPACE));
    }
    removeBullets(text);
    list->anki = ankiHeaderOf(text);
    list->separator = separatorFind(list);
    splitRows(list);
    return true;
}
