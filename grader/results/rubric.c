#include "grader/results/results.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/input/row.h"
#include "common/os/files.h"

enum { MAX_POINTS = 1000, DIGITS_IN_THOUSANDS = 3 };
static const char DIGITS[] = "0123456789";

// Returns the table's own spelling of the name, or NULL.
static const char *findItem(const char *name)
{
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        for (size_t i = 0; i < (*course)->numItems; i++) {
            if (textIsAlike((*course)->items[i].name, name)) {
                return (*course)->items[i].name;
            }
        }
    }
    return NULL;
}

// Takes "2", "1.5" and "1,5", but not "1,500", which could be either.
static bool readPoints(const char *cell, double *points)
{
    size_t whole = strspn(cell, DIGITS);
    const char *fraction = cell + whole + (strspn(cell + whole, ".,") > 0);
    size_t decimals = strspn(fraction, DIGITS);
    StrBuf number = {0};
    strbufPrintf(&number, "0%.*s.%.*s", (int)whole, cell, (int)decimals,
                 fraction);
    *points = strtod(number.data, NULL);
    strbufFree(&number);
    return whole + decimals > 0 && fraction[decimals] == '\0' &&
           *points <= MAX_POINTS &&
           !(cell[whole] == ',' && decimals == DIGITS_IN_THOUSANDS);
}

// The first tab, comma or semicolon is the separator: a later comma may be in a
// number. Empty columns before the points are dropped.
static void splitLine(char *line, Row *row)
{
    for (char *c = line; (c = strstr(c, "\u00A0")) != NULL;) {
        memset(c, ' ', strlen("\u00A0"));
    }
    line += strspn(line, " \t,;");
    const char *found = strpbrk(line, "\t,;");
    found = found != NULL ? found : strpbrk(line, ":=");
    const char separator[] = {*(found != NULL ? found : " "), '\0'};
    rowSplit(line, separator, row);
    size_t kept = 1;
    for (size_t i = 1; i < row->count; i++) {
        if (row->cells[i][0] != '\0' || kept > 1) {
            row->cells[kept++] = row->cells[i];
        }
    }
    row->count = kept;
}

// A title or the columns' names may come before the first item. A line with
// points in it is never taken for one, since it may be a misspelt item.
static bool isHeading(const Rubric *rubric, const Row *row)
{
    double points;
    for (size_t i = 0; i < row->count; i++) {
        if (readPoints(row->cells[i], &points)) {
            return false;
        }
    }
    return rubric->count == 0 && findItem(row->cells[0]) == NULL;
}

static bool readLine(char *line, Rubric *rubric, Error *error)
{
    Row row;
    splitLine(line, &row);
    double points;
    const bool pointsFirst = readPoints(rowCell(&row, 0), &points);
    const char *name = rowCell(&row, pointsFirst);
    const char *cell = rowCell(&row, !pointsFirst);
    if (*name == '#' || (*name == '\0' && *cell == '\0') ||
        isHeading(rubric, &row)) {
        return true;
    }
    const char *item = findItem(name);
    if (item == NULL) {
        return errorSet(
            error,
            "\"%.60s\" is not an item. The items are game and the names of the "
            "course's functions",
            name);
    }
    if (!readPoints(cell, &points)) {
        return errorSet(error,
                        "%s needs points from 0 to %d, such as 2 or 1.5, but "
                        "has \"%.60s\"",
                        item, MAX_POINTS, cell);
    }
    double more;
    if (readPoints(rowCell(&row, 2), &more)) {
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

bool rubricRead(LineReader *lines, Rubric *rubric, Error *error)
{
    *rubric = (Rubric){0};
    for (LineStatus status; (status = linesNext(lines)) != LINE_NO_MORE;) {
        Error cause = {"it is too long"};
        if (lines->number == 1 && strncmp(lines->line, "PK\3\4", 4) == 0) {
            return errorSet(error, "it is a workbook: save it as CSV");
        }
        if (status != LINE_READ || !readLine(lines->line, rubric, &cause)) {
            return errorSet(error, "line %ld: %s", lines->number, cause.text);
        }
    }
    if (lines->error != 0) {
        return errorSet(error, "%s", strerror(lines->error));
    }
    return rubric->count > 0 ||
           errorSet(error, "no line has an item and its points, as in game,4");
}

bool rubricLoad(const char *path, Rubric *rubric, Error *error)
{
    FILE *file = fileOpen(path);
    if (file == NULL) {
        return errorSet(error, "cannot read the rubric %s: %s", path,
                        strerror(errno));
    }
    LineReader lines;
    linesOpen(&lines, linesFromFile, file);
    Error cause;
    bool isRead = rubricRead(&lines, rubric, &cause);
    fclose(file);
    return isRead || errorSet(error, "the rubric %s: %s", path, cause.text);
}

void rubricFormat(const Rubric *rubric, StrBuf *out)
{
    strbufAppend(out, "");
    for (size_t i = 0; i < rubric->count; i++) {
        strbufPrintf(out, "%s,%.10f\n", rubric->lines[i].item,
                     rubric->lines[i].points);
    }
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
    double worth = rubricWorth(rubric, &record->course->items[item]);
    switch (record->marks[item].verdict) {
    case VERDICT_PASS:
        return worth;
    case VERDICT_SLIP:
        return worth / 2;
    default:
        return 0;
    }
}

Score rubricScore(const Rubric *rubric, const Record *record)
{
    Score score = {0, 0};
    for (size_t i = 0; i < record->course->numItems; i++) {
        score.earned += rubricEarned(rubric, record, i);
        score.most += rubricWorth(rubric, &record->course->items[i]);
    }
    return score;
}
