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

    // For each student: the name, "#id", "late", the tag of each file or "-",
    // and "!" if the teacher is told to look. Or else "refused".
    const char *students;
    const char *says; // a part of the notes, the troubles or the error
} Download;

static inline void describe(const Student *student, StrBuf *line, StrBuf *said)
{
    strbufPrintf(line, "%s%s%s%s%s ", line->length > 0 ? "; " : "",
                 student->name, student->id[0] != '\0' ? " #" : "", student->id,
                 student->late ? " late" : "");
    const Course *course = student->course;
    for (size_t file = 0; file < (course ? course->numFiles : 1); file++) {
        if (course == NULL || student->trouble[file] != NULL) {
            strbufAppend(line, "-");
            strbufPrintf(said, "%s\n", student->trouble[file]);
        } else {
            Error error;
            Path path = pathOf("%s/%s", student->folder, course->files[file]);
            assert_true(fileRead(path.text, line, &error));
        }
    }
    strbufAppend(line, student->attention.length > 0 ? " !" : "");
    strbufAppend(said, student->notes.length > 0 ? student->notes.data : "");
}

static inline void layOut(const char *commands)
{
    succeeded(run("set -e; cd \"$DIR\"; rm -rf in work; mkdir in work; cd "
                  "in\n" SHELL_FUNCTIONS "%s",
                  commands));
}

static inline void assert_taken(const Download *download, const Course *only)
{
    Path from = pathOf("%s/in/%s", getenv("DIR"), download->from);
    Path work = pathOf("%s/work", getenv("DIR"));
    IntakeRequest request = {from.text, download->as, only, work.text};
    Class class;
    Error error = {0};
    StrBuf line = {0};
    StrBuf said = {0};
    strbufAppend(&line, "");
    strbufAppend(&said, "");
    if (intakeFind(&request, &class, &error)) {
        for (size_t i = 0; i < class.count; i++) {
            describe(&class.students[i], &line, &said);
        }
        strbufAppend(&said, class.notes.length > 0 ? class.notes.data : "");
        intakeFree(&class);
    } else {
        strbufAppend(&line, "refused");
        strbufAppend(&said, error.text);
    }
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

static inline void assert_downloads(const Download downloads[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        layOut(downloads[i].layOut);
        assert_taken(&downloads[i], NULL);
    }
}

#endif
