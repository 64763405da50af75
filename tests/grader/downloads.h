// Lays out downloads with a few shell functions, and says in one line what the
// intake makes of them.
#ifndef TESTS_DOWNLOADS_H
#define TESTS_DOWNLOADS_H

#include "grader/folders.h"
#include "grader/intake/intake.h"
#include "tests/support/run.h"

// Each file holds a tag, so that a test can tell which copy was taken.
// `pack FOLDER [OPTION...]` turns a folder into FOLDER.zip.
#define SHELL_FUNCTIONS                                                        \
    "file() { mkdir -p \"$(dirname \"./$1\")\"; printf %%s \"${2:-x}\" > "     \
    "\"./$1\"; }\n"                                                            \
    "memory() { for f in card_LList gameObjects gameFunctions main; do "       \
    "file \"$1$f.c\" \"$2\"; done; }\n"                                        \
    "neuchre() { file \"$1deck.c\" \"$2\"; file \"$1a4.c\" \"$2\"; }\n"        \
    "pack() { p=$1; shift; (cd \"./$p\" && zip -qr \"$@\" \"$DIR/p.zip\" .); " \
    "rm -r \"./$p\"; mv \"$DIR/p.zip\" \"./$p.zip\"; }\n"

typedef struct {
    const char *layOut; // commands, run in an empty folder
    const char *from;
    IntakeAs as;

    // For each student: the name, Canvas's "#id", "late", the tag of each file
    // or "-", and "!" if the teacher is told to look. Or else "refused".
    const char *students;
    const char *says; // a part of the notes, the troubles or the error
} Case;

static inline void describe(const Student *student, StrBuf *line, StrBuf *said)
{
    const Record *record = student->record;
    const char *notes = textOf(&record->notes);
    strbufPrintf(line, "%s%s%s%s ", line->length > 0 ? "; " : "",
                 record->name.data, *sheetCanvasId(record) ? " #" : "",
                 sheetCanvasId(record));
    const bool isLate = strstr(notes, "marks this as late") != NULL;
    strbufAppend(line, isLate ? "late " : "");
    const bool hasNothing = student->trouble[MAX_COURSE_FILES - 1] != NULL;
    for (size_t file = 0; file < (hasNothing ? 1 : record->course->numFiles);
         file++) {
        if (student->trouble[file] != NULL) {
            strbufAppend(line, "-");
            strbufPrintf(said, "%s\n", student->trouble[file]);
        } else {
            Path path = pathOf("%s/%s", student->folder.data,
                               record->course->files[file]);
            assert_true(fileRead(path.text, line, &(Error){0}));
        }
    }
    const int flags = countOf(textOf(&record->attention), "\n") +
                      (record->attention.length > 0);
    strbufAppend(line, flags > isLate ? " !" : "");
    strbufAppend(said, notes);
}

static inline void layOut(const char *commands)
{
    succeeded(run("set -e; cd \"$DIR\"; rm -rf in; mkdir in; cd "
                  "in\n" SHELL_FUNCTIONS "%s",
                  commands));
}

// Takes in $DIR/in/FROM. Those marked before have their files in $DIR/in/last.
static inline bool takeIn(const char *from, IntakeAs as, const Course *only,
                          const Roll *last, Class *class, Error *error)
{
    Path path = pathOf("%s/in/%s", getenv("DIR"), from);
    Path work = pathOf("%s/work", getenv("DIR"));
    Path sources = pathOf("%s/in/last", getenv("DIR"));
    folderRemove(work.text);
    assert_true(folderMake(work.text, error));
    return intakeFind(
        &(IntakeRequest){path.text, as, only, work.text, last, sources.text},
        class, error);
}

static inline void assert_taken(const Case *download, const Course *only,
                                const Roll *last)
{
    Class class;
    Error error = {0};
    StrBuf line = {0};
    StrBuf said = {0};
    strbufAppend(&line, "");
    strbufAppend(&said, "");
    if (takeIn(download->from, download->as, only, last, &class, &error)) {
        for (size_t i = 0; i < class.roll.count; i++) {
            describe(&class.students[i], &line, &said);
        }
        strbufAppend(&said, textOf(&class.notes));
    } else {
        strbufAppend(&line, "refused");
        strbufAppend(&said, error.text);
    }
    intakeFree(&class);
    const char *says = download->says;
    assert_non_null(line.data);
    assert_non_null(said.data);
    if (strcmp(line.data, download->students) != 0 ||
        (says != NULL ? strstr(said.data, says) == NULL : said.length > 0)) {
        fail_msg("%s\nshould give: %s\n%s\nbut gives: %s\n%s", download->layOut,
                 download->students, says ? says : "", line.data, said.data);
    }
    strbufFree(&line);
    strbufFree(&said);
}

static inline void assert_downloads(const Case downloads[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        layOut(downloads[i].layOut);
        assert_taken(&downloads[i], NULL, &(Roll){0});
    }
}

#endif
