#include "grader/results/results.h"

#include <errno.h>
#include <string.h>

#include "common/os/files.h"

#define RECORD STORED "/%s.tsv"
#define SHEET_PATH STORED "/sheet.path"
#define NOTES STORED "/notes.txt"
#define ENTRIES "%s/entries.csv"
#define SET_ASIDE "%s.being-replaced" // the last results, for a moment

bool gradesClaim(const char *folder, Error *error)
{
    if (fileLock(PATH("%s.lock", folder)) == NULL) {
        return errno == EBUSY
                   ? errorSet(error, "another run is writing %s", folder)
                   : errorSet(error, "cannot write beside %s: %s", folder,
                              strerror(errno));
    }
    Path old = pathOf(SET_ASIDE, folder);
    if (!pathExists(folder) && pathExists(old.text)) {
        return folderRename(old.text, folder, error);
    }
    folderRemove(old.text);
    return true;
}

// A file that would be empty is not written, so it may be missing.
static bool get(Path path, StrBuf *text, Error *error)
{
    return !pathExists(path.text) || fileRead(path.text, text, error);
}

bool gradesReadStudent(const char *folder, const char *name, Roll *roll,
                       Error *error)
{
    Path path = pathOf(RECORD, folder, name);
    StrBuf text = {0};
    Record record = {0};
    bool ok = fileRead(path.text, &text, error) &&
              (recordParse(text.data, &record) ||
               errorSet(error, "%s is damaged", path.text));
    strbufFree(&text);
    // The first release stored an anonymous id without its anon_.
    Path anonymous = pathOf("anon_%s", textOf(&record.id));
    if (strcmp(name, anonymous.text) == 0) {
        textSet(&record.id, name);
    }
    if (ok) {
        rollPut(roll, &record);
    } else {
        recordFree(&record);
    }
    return ok;
}

bool gradesRead(const char *folder, bool whole, Grades *grades, Error *error)
{
    Path stored = pathOf(STORED, folder);
    Path rubric = pathOf(RUBRIC_COPY, folder);
    bool ok = get(pathOf(SHEET_PATH, folder), &grades->sheet, error);
    if (!ok || !whole || !pathExists(folder)) {
        return ok;
    }
    if (!pathExists(stored.text)) {
        return errorSet(error,
                        "%s was marked by an older version, which had other "
                        "rules: mark the whole class once without UPDATE",
                        folder);
    }
    List names = {0};
    ok = get(pathOf(NOTES, folder), &grades->notes, error) &&
         get(pathOf(ENTRIES, folder), &grades->entries, error) &&
         folderList(stored.text, &names, error) &&
         (!pathExists(rubric.text) ||
          rubricLoad(rubric.text, &grades->rubric, error));
    for (size_t i = 0; ok && i < names.count; i++) {
        if (textHasEnding(names.items[i], ".tsv")) {
            *strrchr(names.items[i], '.') = '\0';
            ok =
                gradesReadStudent(folder, names.items[i], &grades->roll, error);
        }
    }
    listFree(&names);
    return ok;
}

void gradesFree(Grades *grades)
{
    rollFree(&grades->roll);
    strbufFree(&grades->sheet);
    strbufFree(&grades->notes);
    strbufFree(&grades->entries);
}

static bool keep(Path path, const StrBuf *text, Error *error)
{
    folderRemove(path.text);
    return text->length == 0 || fileWrite(path.text, text, error);
}

// Keeps the text, and frees it for the next file.
static bool put(Path path, StrBuf *text, Error *error)
{
    bool written = keep(path, text, error);
    strbufFree(text);
    return written;
}

bool gradesWriteStudent(const char *draft, const Record *record,
                        const char *files, Error *error)
{
    Path sources = pathOf(SOURCES, draft, record->name.data);
    StrBuf text = {0};
    folderRemove(sources.text);
    recordFormat(record, &text);
    return put(pathOf(RECORD, draft, record->name.data), &text, error) &&
           folderCopy(files, sources.text, error);
}

// The teacher may have added to a report, so it is left alone unless what it
// says has changed. The JSON says all the same things.
static bool writeReports(const char *draft, const Record *record,
                         const Rubric *rubric, Error *error)
{
    Path report = pathOf("%s/%s.txt", draft, record->name.data);
    Path json = pathOf("%s/%s.json", draft, record->name.data);
    StrBuf last = {0};
    StrBuf text = {0};
    reportAsJson(record, rubric, &text);
    bool ok = get(json, &last, error);
    if (strcmp(textOf(&last), text.data) != 0 || !pathExists(report.text)) {
        ok &= put(json, &text, error);
        reportAsText(record, rubric, &text);
        ok &= put(report, &text, error);
        textIndent(&record->script, "", &text);
        ok &=
            put(pathOf("%s/%s.script", draft, record->name.data), &text, error);
    }
    strbufFree(&last);
    strbufFree(&text);
    return ok;
}

bool gradesWriteClass(const char *draft, const Grades *grades, Error *error)
{
    const Roll *roll = &grades->roll;
    StrBuf text = {0};
    bool ok = true;
    for (size_t i = 0; i < roll->count; i++) {
        ok &= writeReports(draft, &roll->records[i], &grades->rubric, error);
    }
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        if (rollCountCourse(roll, *course) > 0) {
            sheetOfMarks(roll, *course, &text);
        }
        ok &= put(pathOf("%s/%s.csv", draft, (*course)->name), &text, error);
    }
    sheetForCanvas(roll, &grades->rubric, &text);
    ok &= put(pathOf("%s/gradebook.csv", draft), &text, error);
    ok = ok && feedbackPack(draft, roll, &text, error);
    ok &= put(pathOf("%s/feedback.zip", draft), &text, error);
    sheetOfAttention(grades, &text);
    ok &= put(pathOf("%s/attention.log", draft), &text, error);
    ok &= keep(pathOf(SHEET_PATH, draft), &grades->sheet, error);
    ok &= keep(pathOf(NOTES, draft), &grades->notes, error);
    return keep(pathOf(ENTRIES, draft), &grades->entries, error) && ok;
}

bool gradesReplace(const char *folder, const char *draft, Error *error)
{
    Path old = pathOf(SET_ASIDE, folder);
    if (pathExists(folder) && !folderRename(folder, old.text, error)) {
        return false;
    }
    if (!folderRename(draft, folder, error)) {
        folderRename(old.text, folder, &(Error){0});
        return false;
    }
    folderRemove(old.text);
    return true;
}
