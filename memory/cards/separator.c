#include "memory/cards/reading.h"

enum { SAMPLE_SIZE = 32768, SLIGHT = 1, WEAK = 2, GOOD = 4, SURE = 6 };

// Of two that do equally well, the first is chosen. Only Anki asks for spaces.
static const Separator SEPARATORS[] = {
    {"tabs", false, SURE, {"\t"}},
    {"equals signs", true, GOOD, {" = ", "＝", "="}},
    {"dashes", true, GOOD, {" - ", " – ", " — ", "—"}},
    {"arrows", true, GOOD, {" -> ", " => ", "→"}},
    {"bars", false, GOOD, {"|"}},
    {"colons", false, WEAK, {":"}},
    {"semicolons", false, GOOD, {";"}},
    {"commas", false, GOOD, {","}},
    {"wide colons", true, SLIGHT, {"："}},
    {"wide commas", true, SLIGHT, {"，"}},
    {"gaps", true, SLIGHT, {"  "}},
    {"spaces", false, 0, {" "}}};

Bits filledCells(const Row *row)
{
    Bits filled = 0;
    for (size_t i = 0; i < row->count; i++) {
        const char *cell = row->cells[i];
        filled |= cell[strspn(cell, " \t")] != '\0' ? bit((int)i) : 0;
    }
    return filled;
}

// "#," starts a heading whose first column numbers the rows.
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

static bool hasOpenQuote(const char *cell)
{
    bool open = false;
    for (; *cell != '\0'; cell++) {
        open ^= *cell == '"';
    }
    return open;
}

// People put a space after a comma and spreadsheets do not. It is the other way
// round with an equals sign. A colon with no space may be in a time of day.
static int weightIn(const char *line, const Separator *separator)
{
    const char *spelling = separator->spellings[0];
    const char mark = spelling[*spelling == ' '];
    line += strcspn(line, (char[]){mark, '\n', '\0'});
    if (line[0] != '\0' && line[0] == mark && line[1] == ' ') {
        return mark == ',' || mark == ';' ? WEAK : separator->weight;
    }
    return mark == '=' ? WEAK : mark == ':' ? 0 : separator->weight;
}

static long scoreOf(const Separator *separator, const char *text)
{
    char sample[SAMPLE_SIZE + 1] = "";
    long score = 0;
    for (char *at = strncpy(sample, text, SAMPLE_SIZE); *at != '\0';) {
        int weight = weightIn(at, separator);
        Row row;
        at = separatorSplit(separator, at, &row);
        Bits filled = filledCells(&row);
        // An open quote shows that the split fell inside a quoted cell.
        if (bitsCount(filled) >= NUM_OF_SIDES &&
            !hasOpenQuote(row.cells[bitsFirst(filled)])) {
            score += weight;
        }
    }
    return score;
}

const Separator *separatorFind(const char *text, char named, bool isCsv)
{
    const Separator *best = SEPARATORS;
    long bestScore = 0;
    for (size_t i = 0; i < COUNT_OF(SEPARATORS); i++) {
        const Separator *next = &SEPARATORS[i];
        // An export that was saved again by a spreadsheet may have lost it.
        if (!next->typed && *next->spellings[0] == named &&
            strchr(text, named) != NULL) {
            return next;
        }
    }
    for (size_t i = 0; i < COUNT_OF(SEPARATORS); i++) {
        const Separator *next = &SEPARATORS[i];
        long score = scoreOf(next, text);
        bool winsTie = isCsv && best->typed && !next->typed;
        if (score > bestScore || (score == bestScore && winsTie)) {
            best = next;
            bestScore = score;
        }
    }
    return best;
}
