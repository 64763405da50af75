// Runs the cases in tests/grader/downloads/. A case is a line of commands that
// lay out a download, and then an indented line:
//
//     FROM [AS=WHAT] | the students | words that must be said of them
//
// A student is a name, Canvas's "#id", "late", the tag of each file or "-", and
// "!" if the teacher is told to look. The students may also be "refused".
// Without words nothing may be said, and with "*" anything may.
#ifndef TESTS_DOWNLOADS_H
#define TESTS_DOWNLOADS_H

#include "common/input/row.h"
#include "grader/intake/intake.h"
#include "tests/support/run.h"

static const Course *const *sought = COURSES;
static Grades last; // their files are in $DIR/in/last/sources

static inline void layOut(const char *commands)
{
    succeeded(run("set -e; . tests/grader/downloads/functions.sh; cd \"$DIR\";"
                  "rm -rf in; mkdir in; cd in; %s",
                  commands));
}

// Takes in $DIR/in/FROM.
static inline bool takeIn(const char *from, Class *class, Error *error)
{
    Settings settings = {.from = pathOf("%s/in/%s", getenv("DIR"), from),
                         .courses = sought,
                         .update = last.roll.count > 0,
                         .out = pathOf("%s/in/last", getenv("DIR")),
                         .work = pathOf("%s/work", getenv("DIR"))};
    char *as = strstr(settings.from.text, " AS=");
    if (as != NULL) {
        settings.as = strstr(as, "one")     ? AS_ONE
                      : strstr(as, "class") ? AS_CLASS
                                            : AS_FOLDERS;
        *as = '\0';
    }
    strbufFree(&last.notes);
    strbufFree(&last.entries);
    folderRemove(settings.work.text);
    assert_true(folderMake(settings.work.text, error));
    return intakeFind(&settings, &last, class, error);
}

static inline void describe(const Student *student, StrBuf *line, StrBuf *said)
{
    const Record *record = student->record;
    const char *id = sheetCanvasId(record);
    const bool isLate = strstr(textOf(&record->notes), "as late") != NULL;
    strbufPrintf(line, "%s%s%s%s %s", line->length > 0 ? "; " : "",
                 record->name.data, *id ? " #" : "", id, isLate ? "late " : "");
    const bool hasNothing = student->trouble[MAX_COURSE_FILES - 1] != NULL;
    for (size_t i = 0; i < (hasNothing ? 1 : record->course->numFiles); i++) {
        Path path = pathOf("%s/%s", student->folder, record->course->files[i]);
        if (student->trouble[i] != NULL) {
            strbufAppend(line, "-");
            strbufPrintf(said, "%s;", student->trouble[i]);
        } else {
            assert_true(fileRead(path.text, line, &(Error){0}));
        }
    }
    const int flags = countOf(textOf(&record->attention), "\n") +
                      (record->attention.length > 0);
    strbufAppend(line, flags > isLate ? " !" : "");
    strbufAppend(said, textOf(&record->notes));
}

// The commands are only for the message.
static inline void assert_taken(const char *commands, const char *expected)
{
    Path cells = pathOf("%s", expected);
    Row row;
    rowSplit(cells.text, "|", &row);
    Class class = {0};
    Error error = {0};
    StrBuf line = {0};
    StrBuf said = {0};
    const bool ok = takeIn(row.cells[0], &class, &error);
    for (size_t i = 0; ok && i < class.roll.count; i++) {
        describe(&class.students[i], &line, &said);
    }
    strbufAppend(&line, ok ? "" : "refused");
    strbufAppend(&said, ok ? textOf(&last.notes) : error.text);
    const char *words = rowCell(&row, 2);
    if (strcmp(line.data, rowCell(&row, 1)) != 0 ||
        (*words ? *words != '*' && !strstr(said.data, words)
                : said.length > 0)) {
        fail_msg("%s\n%s\nbut it gives: %s | %s", commands, expected, line.data,
                 said.data);
    }
    intakeFree(&class);
    strbufFree(&line);
    strbufFree(&said);
}

static inline void assert_downloads(const char *name)
{
    Path path = pathOf("tests/grader/downloads/%s.txt", name);
    StrBuf text = {0};
    assert_true(fileRead(path.text, &text, &(Error){0}));
    for (char *rest = text.data, *line; (line = textCutLine(&rest)) != NULL;) {
        if (*line != '#' && *line != '\0') {
            layOut(line);
            assert_taken(line, textCutLine(&rest));
        }
    }
    strbufFree(&text);
}

#endif
