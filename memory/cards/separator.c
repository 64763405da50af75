#include "memory/cards/reading.h"

enum { SAMPLE_SIZE = 32768, SLIGHT = 1, WEAK = 2, GOOD = 4, SURE = 6 };

// Of two that score the same, the first is chosen. People put a space after a
// comma and spreadsheets do not. A colon with no space may be in a time of day.
static const Separator SEPARATORS[] = {
    {"tabs", false, SURE, SURE, {"\t"}},
    {"equals signs", true, WEAK, GOOD, {" = ", "＝", "="}},
    {"dashes", true, GOOD, GOOD, {" - ", " – ", " — ", "—"}},
    {"arrows", true, GOOD, GOOD, {" -> ", " => ", "→"}},
    {"pipe signs", false, GOOD, GOOD, {"|"}},
    {"colons", false, 0, WEAK, {":"}},
    {"semicolons", false, GOOD, WEAK, {";"}},
    {"commas", false, GOOD, WEAK, {","}},
    {"wide colons", true, SLIGHT, SLIGHT, {"："}},
    {"wide commas", true, SLIGHT, SLIGHT, {"，"}},
    {"gaps", true, SLIGHT, SLIGHT, {"  "}},
    {"spaces", false, 0, 0, {" "}}}; // only if an Anki export names them

char *separatorSplit(const Separator *separator, char *text, Row *row)
{
    const char *const *spelling = separator->spellings;
    // "#," is no comment. It starts a heading over a column of row numbers.
    const char *start = text + strspn(text, **spelling == '\t' ? " " : " \t");
    bool isComment =
        startsWith(start, "//") ||
        (start[0] == '#' && (start[1] != **spelling || start[1] == ' '));
    if (!isComment && !separator->typed) {
        return rowSplit(text, *spelling, row);
    }
    // A quote in a comment or a typed row never reaches into the next line.
    char *end = text + strcspn(text, "\n");
    char *next = end + (*end == '\n');
    *end = '\0';
    while (spelling[1] != NULL && strstr(text, *spelling) == NULL) {
        spelling++;
    }
    rowSplit(isComment ? end : text, *spelling, row);
    return next;
}

static long scoreOf(const Separator *separator, const char *text)
{
    char sample[SAMPLE_SIZE + 1] = "";
    long score = 0;
    for (char *at = strncpy(sample, text, SAMPLE_SIZE); *at != '\0';) {
        Row row;
        at = separatorSplit(separator, at, &row);
        Bits filled = rowFilled(&row);
        // A quote that is left over shows that a quoted cell was split.
        if (bitsCount(filled) >= NUM_OF_SIDES &&
            strchr(row.cells[bitsFirst(filled)], '"') == NULL) {
            score +=
                bitsHave(row.spaced, 1) ? separator->spaced : separator->tight;
        }
    }
    return score;
}

const Separator *separatorFind(const CardList *list)
{
    const char *type = strrchr(list->options->of[OPT_CARDS].name, '.');
    bool isCsv = type != NULL && cardTextKey(type) == cardTextKey(".csv");
    const char *named = list->anki.separator;
    const Separator *best = SEPARATORS;
    long bestScore = 0;
    for (size_t i = 0; i < COUNT_OF(SEPARATORS); i++) {
        const Separator *next = &SEPARATORS[i];
        const char *mark = next->spellings[0];
        // An export that was saved again by a spreadsheet may have lost it.
        if (*named != '\0' && strstr(list->text.data, mark) != NULL &&
            (startsWith(next->name, named) || startsWith(named, mark))) {
            return next;
        }
        long score = scoreOf(next, list->text.data);
        bool winsTie = isCsv && best->typed && !next->typed;
        if (score > bestScore || (score == bestScore && winsTie)) {
            best = next;
            bestScore = score;
        }
    }
    return best;
}
