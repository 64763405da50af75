#include "memory/cards/reading.h"

#include <ctype.h>
#include <errno.h>

#include "common/os/files.h"

enum {
    MEGABYTE = 1 << 20,
    NO_BREAK_SPACE = 0xA0,
    LAST_ACCENTED = 0xFF,
    LONGEST_ACCENTED_RUN = 3
};

// The line reader takes bytes that are not UTF-8 for Western European letters.
// Old Russian or Greek text then comes out as nothing but accents: "ñîáàêà".
static bool isPlainText(const LineReader *lines)
{
    static const char invalid[] = "\xEF\xBF\xBD"; // RUNE_INVALID
    static const char richText[] = "{\\rtf";
    int run = 0;
    for (const char *at = lines->line;
         lines->guessed && *at != '\0' && run <= LONGEST_ACCENTED_RUN;) {
        Rune rune = utf8Next(&at);
        run = rune > NO_BREAK_SPACE && rune <= LAST_ACCENTED ? run + 1 : 0;
    }
    return run <= LONGEST_ACCENTED_RUN && !strstr(lines->line, invalid) &&
           strncmp(lines->line, richText, strlen(richText)) != 0;
}

// Word processors put no-break spaces around a dash or before a colon.
static void makeSpacesPlain(char *line)
{
    static const char noBreak[] = "\xC2\xA0";
    for (char *at = line; (at = strstr(at, noBreak)) != NULL;) {
        memset(at, ' ', strlen(noBreak));
    }
}

static bool loadLines(Sheet *sheet, FILE *file, const char *path, Error *error)
{
    LineReader lines;
    linesOpen(&lines, linesFromFile, file);
    strbufAppend(&sheet->text, "");
    // The start of a very long line is kept: its cards may be there, and the
    // rest be a column of notes.
    while (linesNext(&lines) != LINE_NO_MORE) {
        if (++sheet->numLines > LIST_LINE_LIMIT ||
            sheet->text.length > (size_t)LIST_MEGABYTE_LIMIT * MEGABYTE) {
            return errorSet(error,
                            "%.600s is too big: a list can have %d lines and "
                            "%d MB of text",
                            path, LIST_LINE_LIMIT, LIST_MEGABYTE_LIMIT);
        }
        if (!isPlainText(&lines)) {
            return errorSet(error,
                            "%.600s, line %ld: cannot read the letters here. "
                            "Save the list as UTF-8 text (in a spreadsheet, "
                            "\"CSV UTF-8\")",
                            path, lines.number);
        }
        sheet->isWindowsText |= lines.guessed;
        makeSpacesPlain(lines.line);
        strbufAppend(&sheet->text, lines.line);
        strbufAppend(&sheet->text, "\n");
    }
    return lines.error == 0 || errorSet(error, "cannot read %.600s: %s", path,
                                        strerror(lines.error));
}

// As in "yes, please,oui, merci", where the quotes were left out.
static bool hasLooseComma(const char *line)
{
    for (int commas = 0; commas < NUM_OF_SIDES; commas++) {
        line += strcspn(line, ",\"\n");
        if (*line++ != ',') {
            return false;
        }
        if (*line == ' ') {
            return true;
        }
    }
    return false;
}

// People who type a list mix " = " and " - ". This splits a row of one cell at
// either, unless it is a sum without its answer.
static void splitAgain(Row *row)
{
    static const char *const spellings[] = {" = ", " - ", " – ", " — "};
    for (size_t i = 0; i < COUNT_OF(spellings) && row->count == 1; i++) {
        if (!isdigit((unsigned char)*row->cells[0])) {
            rowSplit(row->cells[0], spellings[i], row);
        }
    }
}

bool sheetNext(Sheet *sheet, ListRow *next)
{
    Row *row = &next->row;
    for (bool afterGap = false; *sheet->rest != '\0'; afterGap = true) {
        *next = (ListRow){.line = sheet->linesRead + 1,
                          .afterGap = afterGap,
                          .looseComma = hasLooseComma(sheet->rest)};
        sheet->rest = separatorSplit(sheet->separator, sheet->rest, row);
        sheet->linesRead += row->lines;
        if (sheet->separator->typed) {
            splitAgain(row);
        }
        if (filledCells(row) != 0) {
            for (size_t i = 0; i < row->count; i++) {
                bool isPlain = ankiMakePlain(row->cells[i], sheet->anki.html);
                next->markup |= isPlain ? 0 : bit((int)i);
            }
            next->filled = filledCells(row);
            return true;
        }
    }
    return false;
}

bool sheetOpen(Sheet *sheet, const char *path, Error *error)
{
    FILE *file = fileOpen(path);
    if (file == NULL) {
        return errorSet(error, "cannot read %.600s: %s", path,
                        errno == EINVAL ? "not an ordinary file"
                                        : strerror(errno));
    }
    bool loaded = loadLines(sheet, file, path, error);
    fclose(file);
    if (!loaded) {
        return false;
    }
    const char *type = strrchr(path, '.');
    bool isCsv = type != NULL && cardTextKey(type) == cardTextKey(".csv");
    sheet->rest = sheet->text.data;
    bulletsRemove(sheet->rest);
    sheet->anki = ankiHeaderOf(sheet->rest);
    sheet->separator = separatorFind(sheet->rest, sheet->anki.separator, isCsv);
    while (sheet->count < HEAD_ROWS &&
           sheetNext(sheet, &sheet->head[sheet->count])) {
        sheet->count++;
    }
    return true;
}
