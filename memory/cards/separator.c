#include "memory/cards/reading.h"

#include <ctype.h>
#include <string.h>

#include "common/base/macros.h"
#include "common/base/strbuf.h"

#define GAP "  "

// Of two that do equally well, the first is chosen. Only Anki asks for spaces.
static const Separator SEPARATORS[] = {
    {"tabs", false, SURE_SIGN, {"\t"}},
    {"equals signs", true, GOOD_SIGN, {" = ", "＝", "="}},
    {"dashes", true, GOOD_SIGN, {" - ", " – ", " — ", "—"}},
    {"arrows", true, GOOD_SIGN, {" -> ", " => ", "→"}},
    {"bars", false, GOOD_SIGN, {"|"}},
    {"colons", false, WEAK_SIGN, {":"}},
    {"semicolons", false, GOOD_SIGN, {";"}},
    {"commas", false, GOOD_SIGN, {","}},
    {"wide colons", true, FAINT_SIGN, {"："}},
    {"wide commas", true, FAINT_SIGN, {"，"}},
    {"gaps", true, FAINT_SIGN, {GAP}},
    {"spaces", false, NO_SIGN, {" "}}};

const Separator *separatorOf(char character)
{
    for (size_t i = 0; i < COUNT_OF(SEPARATORS); i++) {
        if (!SEPARATORS[i].typed &&
            SEPARATORS[i].spellings[0][0] == character) {
            return &SEPARATORS[i];
        }
    }
    return NULL;
}

bool isLooseIn(const char *line, char character)
{
    const char stops[] = {character, '\n', '\0'};
    line += strcspn(line, stops);
    return line[0] == character && line[1] == ' ';
}

size_t nextFilled(const Row *row, size_t column)
{
    for (; column < row->count; column++) {
        const char *cell = row->cells[column];
        if (cell[strspn(cell, " \t")] != '\0') {
            return column;
        }
    }
    return ROW_CELLS;
}

// "#," starts a header whose first column numbers the rows.
static bool isComment(const char *line, const char *spelling)
{
    line += strspn(line, *spelling == '\t' ? " " : " \t");
    return (line[0] == '#' && (line[1] != *spelling || line[1] == ' ')) ||
           strncmp(line, "//", 2) == 0;
}

char *separatorSplit(const Separator *separator, char *text, Row *row)
{
    const char *const *spelling = separator->spellings;
    bool comment = isComment(text, *spelling);
    if (!comment && !separator->typed) {
        return rowSplit(text, *spelling, row);
    }
    // A quote in a comment or a typed row never reaches into the next line.
    char *end = text + strcspn(text, "\n");
    char *next = end + (*end == '\n');
    *end = '\0';
    while (spelling[1] != NULL && strstr(text, *spelling) == NULL) {
        spelling++;
    }
    rowSplit(comment ? end : text, *spelling, row);
    return next;
}

void separatorSplitAgain(Row *row)
{
    static const char *const spellings[] = {" = ", " - ", " – ", " — "};
    for (size_t i = 0; i < COUNT_OF(spellings) && row->count == 1; i++) {
        if (!isdigit((unsigned char)*row->cells[0])) {
            rowSplit(row->cells[0], spellings[i], row);
        }
    }
}

bool separatorLinesUp(const Separator *separator)
{
    const char *spelling = separator->spellings[0];
    return strcmp(spelling, "\t") == 0 || strcmp(spelling, GAP) == 0;
}

static bool hasOpenQuote(const char *cell)
{
    bool open = false;
    for (; *cell != '\0'; cell++) {
        open ^= *cell == '"';
    }
    return open;
}

// People put a space after a comma and spreadsheets do not. It is the other way
// round with an equals sign. A colon is also found in times of day.
static Sign signIn(const char *line, const Separator *separator)
{
    const char *spelling = separator->spellings[0];
    if (strcmp(spelling, " = ") == 0 && !isLooseIn(line, '=')) {
        return WEAK_SIGN;
    }
    if (*spelling == ':' && !isLooseIn(line, ':')) {
        return NO_SIGN;
    }
    bool inSentence =
        (*spelling == ',' || *spelling == ';') && isLooseIn(line, *spelling);
    return inSentence ? WEAK_SIGN : separator->sign;
}

static long scoreOf(const Separator *separator, const char *sample)
{
    StrBuf copy = {0};
    strbufAppend(&copy, sample);
    long score = 0;
    for (char *text = copy.data; *text != '\0';) {
        Sign sign = signIn(text, separator);
        Row row;
        text = separatorSplit(separator, text, &row);
        size_t first = nextFilled(&row, 0);
        // An open quote shows that the split fell inside a quoted cell.
        if (nextFilled(&row, first + 1) < ROW_CELLS &&
            !hasOpenQuote(row.cells[first])) {
            score += (long)sign;
        }
    }
    strbufFree(&copy);
    return score;
}

const Separator *separatorGuess(const char *sample, bool isCsv,
                                const Separator **rival)
{
    const Separator *best = SEPARATORS;
    long bestScore = 0;
    *rival = NULL;
    for (const Separator *next = SEPARATORS; next != separatorOf(' '); next++) {
        long score = scoreOf(next, sample);
        if (score > bestScore) {
            best = next;
            bestScore = score;
            *rival = NULL;
        } else if (score == bestScore && score > 0) {
            bool takesOver = isCsv && best->typed && !next->typed;
            *rival = takesOver ? best : next;
            best = takesOver ? next : best;
        }
    }
    return best;
}
