#include "memory/cards/reading.h"

#include <ctype.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/base/macros.h"

enum {
    SAMPLE_SIZE = 32768,
    HEAD_ROWS = 8 // a title and a header are within this many rows with text
};

// A header has a word from each list, or two languages.
static const char *const FRONTS[] = {"term",       "front",  "question", "word",
                                     "vocabulary", "phrase", "prompt",   NULL};
static const char *const BACKS[] = {"definition",  "back",    "answer",
                                    "translation", "meaning", NULL};
static const char *const LANGUAGES[] = {
    "english",  "french", "spanish", "german", "italian", "portuguese",
    "dutch",    "latin",  "greek",   "polish", "russian", "chinese",
    "japanese", "korean", "arabic",  "hebrew", "hindi",   NULL};

// A first row that names one language, such as "Deutsch;Englisch", is most
// likely a header too. This is what others call English.
static const char *const ENGLISH[] = {
    "englisch",  "anglais",    "inglés", "inglese", "inglês", "engels",
    "angielski", "Английский", "英语",   "英語",    "영어",   NULL};

// Returns what follows the word, if the text starts with it in any case.
static const char *afterWord(const char *text, const char *word)
{
    for (; *word != '\0'; text++, word++) {
        if (tolower((unsigned char)*text) != (unsigned char)*word) {
            return NULL;
        }
    }
    return text;
}

// The first column from this one on that has one of the words, or its plural.
static size_t findColumn(const Row *row, size_t column,
                         const char *const words[])
{
    for (; column < row->count; column++) {
        for (size_t i = 0; words[i] != NULL; i++) {
            const char *rest = afterWord(row->cells[column], words[i]);
            if (rest != NULL && rest[strspn(rest, "sS: \t")] == '\0') {
                return column;
            }
        }
    }
    return ROW_CELLS;
}

bool rowIsHeader(const Row *row, size_t columns[NUM_OF_SIDES])
{
    size_t front = findColumn(row, 0, FRONTS);
    size_t back = findColumn(row, 0, BACKS);
    if (front == ROW_CELLS || back == ROW_CELLS) {
        front = findColumn(row, 0, LANGUAGES);
        back = findColumn(row, front + 1, LANGUAGES);
    }
    columns[SIDE_FRONT] = front;
    columns[SIDE_BACK] = back;
    return back < ROW_CELLS;
}

// A row that has text.
typedef struct {
    Row row;
    long line;
    bool afterGap; // there is an empty row or a comment before it
    bool twoSided;
} Filled;

// Splits the sample, and returns how many of its first rows it kept.
static size_t readHead(char *sample, const Separator *separator,
                       Filled head[HEAD_ROWS])
{
    size_t count = 0;
    bool afterGap = false;
    for (long line = 1; *sample != '\0' && count < HEAD_ROWS;) {
        Row row;
        sample = separatorSplit(separator, sample, &row);
        size_t first = nextFilled(&row, 0);
        if (first < ROW_CELLS) {
            bool twoSided = nextFilled(&row, first + 1) < ROW_CELLS;
            head[count++] = (Filled){row, line, afterGap, twoSided};
        }
        afterGap = first == ROW_CELLS;
        line += row.lines;
    }
    return count;
}

bool rowCouldBePair(const Row *row)
{
    static const char *const words[] = {"front", "question", NULL};
    return findColumn(row, 0, words) < ROW_CELLS;
}

static bool namesLanguage(const Row *row)
{
    return findColumn(row, 0, LANGUAGES) < ROW_CELLS ||
           findColumn(row, 0, ENGLISH) < ROW_CELLS;
}

// A title has one side, as a rule. One such as "French - week 3" is only known
// by the header under it, or by standing apart from rows that stand together.
static void findStart(Layout *layout, const Filled head[], size_t count)
{
    size_t first = 0;
    while (first < count && !head[first].twoSided &&
           !(layout->separator->typed && head[first].row.count > 1)) {
        first++;
    }
    if (first == count) {
        return;
    }
    const Filled *start = &head[first];
    layout->hasHeader = rowIsHeader(&start->row, layout->columns);
    if (!layout->hasHeader && start->twoSided && first + 2 < count) {
        const Filled *next = start + 1;
        bool apart = next->afterGap && !next[1].afterGap;
        layout->hasHeader = rowIsHeader(&next->row, layout->columns) &&
                            (apart || !rowCouldBePair(&next->row));
        if (layout->hasHeader || (apart && start->line == 1) ||
            namesLanguage(&start->row)) {
            layout->titleLine = start->line;
            start = next;
        }
    }
    layout->firstLine =
        start->line + (layout->hasHeader ? start->row.lines : 0);
}

// The sides are in the first two columns that are in use, other than Anki's.
static void findColumns(Layout *layout, char *sample)
{
    size_t *columns = layout->columns;
    Bits used = 0;
    Bits lengths = 0; // a spreadsheet gives all its rows the same
    bool hasThird = false;
    long tightness = 0;
    for (long line = 1; *sample != '\0';) {
        bool loose = isLooseIn(sample, ',');
        Row row;
        sample = separatorSplit(layout->separator, sample, &row);
        Bits filled = 0;
        for (size_t i = nextFilled(&row, 0); i < ROW_CELLS;
             i = nextFilled(&row, i + 1)) {
            filled |= bit((int)i);
        }
        if (line >= layout->firstLine && bitsCount(filled) >= NUM_OF_SIDES) {
            used |= filled;
            lengths |= bit((int)row.count);
            tightness += loose ? -1 : 1;
        }
        hasThird |= line >= layout->firstLine - layout->hasHeader &&
                    bitsCount(filled) > NUM_OF_SIDES;
        line += row.lines;
    }
    layout->fewestCells = lengths != 0 ? (size_t)bitsFirst(lengths) : 0;
    layout->tightCommas =
        layout->separator == separatorOf(',') && tightness > 0;
    layout->linedUp = separatorLinesUp(layout->separator) && !hasThird &&
                      bitsCount(lengths) > 1 && layout->anki.separator == '\0';
    if (layout->hasHeader) {
        return;
    }
    if (layout->anki.separator != '\0' || bitsCount(used) < NUM_OF_SIDES) {
        used = ~layout->anki.ownColumns;
    }
    columns[SIDE_FRONT] = (size_t)bitsFirst(used);
    columns[SIDE_BACK] = (size_t)bitsFirst(bitsRest(used));
}

// A copy of the text's start, to be split in place. The caller frees it.
static char *sampleOf(const char *text)
{
    return strncpy(allocate(SAMPLE_SIZE + 1), text, SAMPLE_SIZE);
}

Layout layoutOf(const char *text, const char *path)
{
    Layout layout = {.anki = ankiHeaderOf(text), .firstLine = 1};
    char *sample = sampleOf(text);
    layout.separator = separatorOf(layout.anki.separator);
    // An export that went through a spreadsheet names a separator that it lost.
    if (layout.separator == NULL || !strchr(sample, layout.anki.separator)) {
        const char *extension = strrchr(path, '.');
        bool isCsv = extension != NULL && afterWord(extension, ".csv") != NULL;
        layout.separator = separatorGuess(sample, isCsv, &layout.rival);
    }
    if (layout.anki.separator == '\0') { // Anki writes no title or header
        Filled head[HEAD_ROWS];
        findStart(&layout, head, readHead(sample, layout.separator, head));
    }
    free(sample);
    sample = sampleOf(text);
    findColumns(&layout, sample);
    free(sample);
    return layout;
}
