#include "grader/results/results.h"

#include <string.h>

#include "common/input/row.h"

bool teacherWriteBlank(const char *path, const Roll *roll, Error *error)
{
    StrBuf text = {0};
    strbufAppend(&text, "\uFEFFStudent,ID,style,comment\n");
    for (size_t i = 0; i < roll->count; i++) {
        sheetAddStudent(&roll->records[i], &text);
        strbufAppend(&text, ",,\n");
    }
    bool written = fileWrite(path, &text, error);
    strbufFree(&text);
    return written;
}

static size_t findColumn(const Row *names, const char *name)
{
    size_t column = 0;
    while (column < names->count && !textIsAlike(names->cells[column], name)) {
        column++;
    }
    return column < names->count ? column : ROW_CELLS;
}

static bool isOwnColumn(const char *name)
{
    return textIsAlike(name, "Student") || textIsAlike(name, "ID") ||
           textIsAlike(name, "comment");
}

static bool checkColumns(const Row *names, Error *error)
{
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->cells[i];
        if (*name != '\0' && !isOwnColumn(name) && !rubricFindItem(name)) {
            return errorSet(error,
                            "\"%.60s\" is not a column that we know. They are "
                            "Student, ID, style, comment, game and the names "
                            "of the course's functions",
                            name);
        }
        if (*name != '\0' && findColumn(names, name) != i) {
            return errorSet(error, "the column %s is there twice", name);
        }
    }
    return *rowCell(names, ROW_CELLS - 1) == '\0' ||
           errorSet(error, "it may have at most %d columns", ROW_CELLS - 1);
}

// The first roll comes first, since its records replace those of the second.
static Record *findIn(Roll *const rolls[2],
                      Record *find(const Roll *, const char *), const char *key)
{
    Record *found = find(rolls[0], key);
    return found != NULL ? found : find(rolls[1], key);
}

static Record *findStudent(Roll *const rolls[2], const char *name,
                           const char *id, Error *error)
{
    Record *byId = findIn(rolls, rollFindId, id);
    Record *byName = findIn(rolls, rollFindName, name);
    if (byName == NULL && *name == '\'') { // as sheetAddStudent writes =1+1
        byName = findIn(rolls, rollFindName, name + 1);
    }
    // Which of two namesakes is "lee", and which "lee (4021)", may change.
    if (byId != NULL && byName != NULL && byId != byName &&
        strncmp(byId->name.data, name, strlen(name)) != 0) {
        errorSet(error, "%s is the ID of %s, and not of %s", id,
                 byId->name.data, byName->name.data);
    } else if (byId == NULL && byName == NULL) {
        errorSet(error, "no student has the name \"%.60s\"%s%.30s", name,
                 *id != '\0' ? " or the ID " : "", id);
    } else if (byId == NULL && *id != '\0' && *sheetCanvasId(byName) != '\0') {
        errorSet(error, "%s has the ID %s, and nobody has %.30s",
                 byName->name.data, byName->id.data, id);
    } else {
        return byId != NULL ? byId : byName;
    }
    return NULL;
}

static bool setPoints(Record *record, const Rubric *rubric, const char *name,
                      const char *cell, Error *error)
{
    size_t i = 0;
    while (!textIsAlike(rubricItem(record, i)->name, name)) {
        if (i++ == record->course->numItems) {
            return errorSet(error, "%s is marked on %s, which has no %s",
                            record->name.data, record->course->title, name);
        }
    }
    const double worth = rubricWorth(rubric, rubricItem(record, i));
    double *points = &record->teacher.points[i];
    if (!rubricReadPoints(cell, points)) {
        return errorSet(error,
                        "%s needs a number such as 2 or 1.5, or a blank, but "
                        "has \"%.60s\"",
                        name, cell);
    }
    record->teacher.isSet[i] = true;
    return *points <= worth ||
           errorSet(error,
                    "%s has %s for %s, which is worth only " POINTS
                    ". To change that, give a RUBRIC with a line such as %s,4",
                    record->name.data, cell, name, worth, name);
}

static bool applyRow(const Row *row, const Row *names, const Rubric *rubric,
                     Roll *const rolls[2], Error *error)
{
    Record *record =
        findStudent(rolls, rowCell(row, findColumn(names, "Student")),
                    rowCell(row, findColumn(names, "ID")), error);
    if (record == NULL) { // a row that starts with # is the teacher's own note
        return row->cells[0][0] == '#';
    }
    if (record->teacher.hasRow) {
        return errorSet(error, "%s is there twice", record->name.data);
    }
    record->teacher.hasRow = true;
    bool ok = true;
    for (size_t i = 0; ok && i < row->count; i++) {
        const char *name = rowCell(names, i);
        const char *cell = row->cells[i];
        if (textIsAlike(name, "comment")) {
            textAdd(&record->teacher.comment, "%s", cell);
        } else if (*cell != '\0' && *name == '\0') {
            ok = errorSet(error,
                          "\"%.60s\" is in a column that has no name. If a "
                          "cell has a comma in it, put the cell in quotes",
                          cell);
        } else if (*cell != '\0' && !isOwnColumn(name)) {
            ok = setPoints(record, rubric, name, cell, error);
        }
    }
    return ok;
}

static bool applyText(char *text, const Rubric *rubric, Roll *const rolls[2],
                      Error *error)
{
    Row names = {0};
    char separator[] = ",";
    for (long line = 1; *text != '\0';) {
        Row row;
        Error cause;
        bool ok = true;
        if (names.count == 0) {
            const char *first = strpbrk(text, "\t,;\n");
            *separator = *(*first != '\n' ? first : ",");
        }
        text = rowSplit(text, separator, &row);
        if (names.count > 0) {
            ok = rowFilled(&row) == 0 ||
                 applyRow(&row, &names, rubric, rolls, &cause);
        } else if (findColumn(&row, "Student") < ROW_CELLS ||
                   findColumn(&row, "ID") < ROW_CELLS) {
            names = row; // and what came before was a title
            ok = checkColumns(&names, &cause);
        }
        if (!ok) {
            return errorSet(error, "line %ld: %s", line, cause.text);
        }
        line += row.lines;
    }
    return names.count > 0 ||
           errorSet(error, "no line names the columns, as in "
                           "Student,ID,style,comment");
}

bool teacherApply(const char *path, const Rubric *rubric, Roll *const rolls[2],
                  Error *error)
{
    StrBuf text = {0};
    Error cause;
    bool ok = rubricReadText(path, &text, &cause) &&
              applyText(text.data, rubric, rolls, &cause);
    strbufFree(&text);
    return ok || errorSet(error, "the sheet %s: %s", path, cause.text);
}

Path teacherListItems(const Record *record)
{
    Path list = {""};
    for (size_t i = 0; i <= record->course->numItems; i++) {
        if (record->teacher.isSet[i]) {
            list = pathOf("%s%s%s", list.text, *list.text ? ", " : "",
                          rubricItem(record, i)->name);
        }
    }
    return list;
}
