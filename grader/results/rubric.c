#include "grader/results/results.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/input/lines.h"
#include "common/input/row.h"
#include "common/os/files.h"

enum { MAX_POINTS = 1000, DIGITS_IN_THOUSANDS = 3 };
static const char DIGITS[] = "0123456789";

const Item STYLE = {.name = "style"};

const char *rubricFindItem(const char *name)
{
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        for (size_t i = 0; i < (*course)->numItems; i++) {
            if (textIsAlike((*course)->items[i].name, name)) {
                return (*course)->items[i].name;
            }
        }
    }
    return textIsAlike(STYLE.name, name) ? STYLE.name : NULL;
}

// Takes "2", "1.5" and "1,5", but not "1,500", which could be either.
bool rubricReadPoints(const char *cell, double *points)
{
    size_t whole = strspn(cell, DIGITS);
    const char *fraction = cell + whole + (strspn(cell + whole, ".,") > 0);
    size_t decimals = strspn(fraction, DIGITS);
    Path number =
        pathOf("0%.*s.%.*s", (int)whole, cell, (int)decimals, fraction);
    *points = strtod(number.text, NULL);
    return whole + decimals > 0 && fraction[decimals] == '\0' &&
           *points <= MAX_POINTS &&
           !(cell[whole] == ',' && decimals == DIGITS_IN_THOUSANDS);
}

// The first tab, comma or semicolon is the separator: a later comma may be in a
// number. Empty columns before the points are dropped.
static void splitLine(char *line, Row *row)
{
    line += strspn(line, " \t,;");
    const char *found = strpbrk(line, "\t,;");
    found = found != NULL ? found : strpbrk(line, ":=");
    const char separator[] = {*(found != NULL ? found : " "), '\0'};
    rowSplit(line, separator, row);
    while (row->count > 1 && *row->cells[1] == '\0') {
        memmove(&row->cells[1], &row->cells[2],
                (--row->count - 1) * sizeof(char *));
    }
}

// A title or the columns' names may come before the first item. A line with
// points in it is never taken for one, since it may be a misspelt item.
static bool isHeading(const Rubric *rubric, const Row *row)
{
    double points;
    for (size_t i = 0; i < row->count; i++) {
        if (rubricReadPoints(row->cells[i], &points)) {
            return false;
        }
    }
    return rubric->count == 0 && rubricFindItem(row->cells[0]) == NULL;
}

static bool readLine(char *line, Rubric *rubric, Error *error)
{
    Row row;
    splitLine(line, &row);
    double points;
    const bool pointsFirst = rubricReadPoints(rowCell(&row, 0), &points);
    const char *name = rowCell(&row, pointsFirst);
    const char *cell = rowCell(&row, !pointsFirst);
    if (*name == '#' || rowFilled(&row) == 0 || isHeading(rubric, &row)) {
        return true;
    }
    const char *item = rubricFindItem(name);
    if (item == NULL) {
        return errorSet(
            error,
            "\"%.60s\" is not an item. The items are game, style and the names "
            "of the course's functions",
            name);
    }
    if (!rubricReadPoints(cell, &points)) {
        return errorSet(error,
                        "%s needs points from 0 to %d, such as 2 or 1.5, but "
                        "has \"%.60s\"",
                        item, MAX_POINTS, cell);
    }
    double more;
    if (rubricReadPoints(rowCell(&row, 2), &more)) {
        return errorSet(error, "%s has two numbers. Give one, such as 2 or 1.5",
                        item);
    }
    for (size_t i = 0; i < rubric->count; i++) {
        if (strcmp(rubric->lines[i].item, item) == 0) {
            return errorSet(error, "%s is there twice", item);
        }
    }
    rubric->lines[rubric->count].item = item;
    rubric->lines[rubric->count++].points = points;
    return true;
}

bool rubricReadText(const char *path, StrBuf *text, Error *error)
{
    FILE *file = fileOpen(path);
    if (file == NULL) {
        return errorSet(error, "it cannot be read: %s", strerror(errno));
    }
    LineReader lines;
    LineStatus status;
    linesOpen(&lines, linesFromFile, file);
    strbufAppend(text, "");
    while ((status = linesNext(&lines)) == LINE_READ) {
        strbufPrintf(text, "%s\n", lines.line);
    }
    fclose(file);
    for (char *c = text->data; (c = strstr(c, "\u00A0")) != NULL;) {
        *c = ' '; // in place of the no-break space's two bytes
        memmove(c + 1, c + 2, strlen(c + 1));
        text->length--;
    }
    if (strncmp(text->length > 0 ? text->data : lines.line, "PK\3\4", 4) == 0) {
        return errorSet(error, "it is a workbook: save it as CSV");
    }
    if (status == LINE_TOO_LONG) {
        return errorSet(error, "line %ld: it is too long", lines.number);
    }
    return lines.error == 0 || errorSet(error, "%s", strerror(lines.error));
}

static bool readLines(char *text, Rubric *rubric, Error *error)
{
    Error cause;
    char *line;
    for (long number = 1; (line = textCutLine(&text)) != NULL; number++) {
        if (!readLine(line, rubric, &cause)) {
            return errorSet(error, "line %ld: %s", number, cause.text);
        }
    }
    return rubric->count > 0 ||
           errorSet(error, "no line has an item and its points, as in game,4");
}

bool rubricLoad(const char *path, Rubric *rubric, Error *error)
{
    *rubric = (Rubric){0};
    StrBuf text = {0};
    Error cause;
    bool ok = rubricReadText(path, &text, &cause) &&
              readLines(text.data, rubric, &cause);
    strbufFree(&text);
    return ok || errorSet(error, "the rubric %s: %s", path, cause.text);
}

const Item *rubricItem(const Record *record, size_t item)
{
    return item < record->course->numItems ? &record->course->items[item]
                                           : &STYLE;
}

double rubricWorth(const Rubric *rubric, const Item *item)
{
    for (size_t i = 0; i < rubric->count; i++) {
        if (strcmp(rubric->lines[i].item, item->name) == 0) {
            return rubric->lines[i].points;
        }
    }
    return item->points;
}

double rubricEarned(const Rubric *rubric, const Record *record, size_t item)
{
    if (record->teacher.isSet[item] || item == record->course->numItems) {
        return record->teacher.points[item];
    }
    double worth = rubricWorth(rubric, &record->course->items[item]);
    const Verdict verdict = record->marks[item].verdict;
    return verdict == VERDICT_PASS   ? worth
           : verdict == VERDICT_SLIP ? worth / 2
                                     : 0;
}

Score rubricScore(const Rubric *rubric, const Record *record)
{
    Score score = {0, 0};
    for (size_t i = 0; i <= record->course->numItems; i++) {
        score.earned += rubricEarned(rubric, record, i);
        score.most += rubricWorth(rubric, rubricItem(record, i));
    }
    return score;
}
