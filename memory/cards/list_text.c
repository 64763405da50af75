#include "memory/cards/reading.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "common/input/lines.h"
#include "common/os/files.h"

enum {
    MEGABYTE = 1 << 20,
    NO_BREAK_SPACE = 0xA0,
    SOFT_HYPHEN = 0xAD,
    ACUTE_ACCENT = 0xB4, // often typed for an apostrophe
    MIDDLE_DOT = 0xB7,   // a letter's partner in Catalan
    FIRST_ACCENTED = 0xC0,
    LAST_ACCENTED = 0xFF,
    LONGEST_ACCENTED_RUN = 3
};

// The line reader takes bytes that are not UTF-8 for Western European letters.
// Text in another old code page then comes out as no language would be written:
// Russian as "ñîáàêà", and Polish as "ma³y".
static bool looksWestern(const char *line)
{
    int run = 0;
    Rune before = ' ';
    while (*line != '\0') {
        Rune rune = utf8Next(&line);
        bool isSymbol = rune > NO_BREAK_SPACE && rune < FIRST_ACCENTED &&
                        rune != SOFT_HYPHEN && rune != ACUTE_ACCENT &&
                        rune != MIDDLE_DOT;
        bool isInWord = before < RUNE_ASCII_END && islower((int)before) &&
                        islower((unsigned char)*line);
        run = rune > NO_BREAK_SPACE && rune <= LAST_ACCENTED ? run + 1 : 0;
        if (run > LONGEST_ACCENTED_RUN || (isSymbol && isInWord)) {
            return false;
        }
        before = rune;
    }
    return true;
}

static bool isPlainText(const LineReader *lines)
{
    static const char invalid[] = "\xEF\xBF\xBD"; // RUNE_INVALID
    static const char richText[] = "{\\rtf";
    return strstr(lines->line, invalid) == NULL &&
           strncmp(lines->line, richText, strlen(richText)) != 0 &&
           (!lines->guessed || looksWestern(lines->line));
}

// Word processors put no-break spaces around a dash or before a colon.
static void makeSpacesPlain(char *line)
{
    static const char noBreak[] = "\xC2\xA0";
    for (char *at = line; (at = strstr(at, noBreak)) != NULL;) {
        memset(at, ' ', strlen(noBreak));
    }
}

static bool loadLines(LineReader *lines, const char *path, StrBuf *text,
                      Error *error)
{
    // The start of a very long line is kept: its cards may be there, and the
    // rest be a column of notes. Skipping counts towards the limit on lines.
    for (long count = 1; linesNext(lines) != LINE_NO_MORE; count++) {
        if (count > LIST_LINE_LIMIT ||
            text->length > (size_t)LIST_MEGABYTE_LIMIT * MEGABYTE) {
            return errorSet(error,
                            "%.600s is too big: a list can have %d lines and "
                            "%d MB of text",
                            path, LIST_LINE_LIMIT, LIST_MEGABYTE_LIMIT);
        }
        if (!isPlainText(lines)) {
            return errorSet(error,
                            "%.600s, line %ld: cannot read the letters here. "
                            "Save the list as UTF-8 text (in a spreadsheet, "
                            "\"CSV UTF-8\")",
                            path, lines->number);
        }
        makeSpacesPlain(lines->line);
        strbufAppend(text, lines->line);
        strbufAppend(text, "\n");
    }
    return lines->error == 0 || errorSet(error, "cannot read %.600s: %s", path,
                                         strerror(lines->error));
}

bool listTextLoad(const char *path, StrBuf *text, Error *error)
{
    FILE *file = fileOpen(path);
    if (file == NULL) {
        return errorSet(error, "cannot read %.600s: %s", path,
                        errno == EINVAL ? "not an ordinary file"
                                        : strerror(errno));
    }
    LineReader lines;
    linesOpen(&lines, linesFromFile, file);
    strbufAppend(text, "");
    bool loaded = loadLines(&lines, path, text, error);
    fclose(file);
    return loaded;
}
