#include "grader/results/results.h"

#include <errno.h>
#include <string.h>

#include "common/os/files.h"
#include "grader/folders.h"

// What UPDATE reads back.
#define RECORDS "%s/.marks"
#define RUBRIC RECORDS "/rubric.csv"
#define SHEET_PATH RECORDS "/sheet.path"
#define NOTES RECORDS "/notes.txt"
#define ENTRIES "%s/entries.csv"
#define RECORD_ENDING ".tsv"

// The last results, while they are being replaced.
#define SET_ASIDE "%s.being-replaced"

bool gradesClaim(const char *folder, Error *error)
{
    Path lock = pathOf("%s.lock", folder);
    if (fileLock(lock.text) < 0) {
        return errno == EBUSY
                   ? errorSet(error, "another run is writing %s", folder)
                   : errorSet(error, "cannot write beside %s: %s", folder,
                              strerror(errno));
    }
    Path old = pathOf(SET_ASIDE, folder);
    if (!pathExists(folder) && pathExists(old.text) &&
        !folderRename(old.text, folder, error)) {
        return false;
    }
    folderRemove(old.text);
    return true;
}

// A file that would be empty is not written, so it may be missing.
static bool get(Path path, StrBuf *text, Error *error)
{
    return !pathExists(path.text) || fileRead(path.text, text, error);
}

bool gradesRead(const char *folder, bool whole, Grades *grades, Error *error)
{
    Path records = pathOf(RECORDS, folder);
    Path saved = pathOf(RUBRIC, folder);
    bool ok = get(pathOf(SHEET_PATH, folder), &grades->sheet, error);
    if (!ok || !whole || !pathExists(folder)) {
        return ok;
    }
    if (!pathExists(records.text)) {
        return errorSet(error,
                        "%s was marked by an older version, which had other "
                        "rules: mark the whole class once without UPDATE",
                        folder);
    }
    List names = {0};
    ok = get(pathOf(NOTES, folder), &grades->notes, error) &&
         get(pathOf(ENTRIES, folder), &grades->entries, error) &&
         folderList(records.text, &names, error) &&
         (!pathExists(saved.text) ||
          rubricLoad(saved.text, &grades->rubric, error));
    for (size_t i = 0; ok && i < names.count; i++) {
        if (textHasEnding(names.items[i], RECORD_ENDING)) {
            Path path = pathOf("%s/%s", records.text, names.items[i]);
            Record record;
            ok = recordLoad(path.text, &record, error);
            Path anonymous = pathOf("anon_%s", textOf(&record.id));
            if (strcmp(textOf(&record.name), anonymous.text) == 0) {
                textSet(&record.id,
                        anonymous.text); // it was stored without anon_
            }
            rollPut(&grades->roll, &record);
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

bool gradesReadStudent(const char *folder, const char *name, Record *record,
                       Error *error)
{
    Path path = pathOf(RECORDS "/%s" RECORD_ENDING, folder, name);
    return recordLoad(path.text, record, error);
}

// Writes the text and frees it. For no text, it leaves no file.
static bool put(Path path, StrBuf *text, Error *error)
{
    folderRemove(path.text);
    bool written = text->length == 0 || fileWrite(path.text, text, error);
    strbufFree(text);
    return written;
}

bool gradesWriteStudent(const char *draft, const Record *record,
                        const Rubric *rubric, const char *files, Error *error)
{
    const char *name = record->name.data;
    Path records = pathOf(RECORDS, draft);
    Path saved = pathOf("%s/%s" RECORD_ENDING, records.text, name);
    Path sources = pathOf("%s/sources/%s", draft, name);
    if (files != NULL) {
        folderRemove(sources.text);
    }
    bool ok = folderMake(records.text, error) &&
              recordSave(record, saved.text, error) &&
              (files == NULL || folderCopy(files, sources.text, error));
    StrBuf text = {0};
    reportAsText(record, rubric, &text);
    ok &= put(pathOf("%s/%s.txt", draft, name), &text, error);
    reportAsJson(record, rubric, &text);
    ok &= put(pathOf("%s/%s.json", draft, name), &text, error);
    textIndent(&record->script, "", &text);
    return put(pathOf("%s/%s.script", draft, name), &text, error) && ok;
}

bool gradesWriteClass(const char *draft, const Grades *grades, Error *error)
{
    const Roll *roll = &grades->roll;
    const Rubric *rubric = &grades->rubric;
    StrBuf text = {0};
    bool ok = true;
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        if (rollCountCourse(roll, *course) > 0) {
            sheetOfMarks(roll, *course, &text);
        }
        ok &= put(pathOf("%s/%s.csv", draft, (*course)->name), &text, error);
    }
    sheetForCanvas(roll, rubric, &text);
    ok &= put(pathOf("%s/gradebook.csv", draft), &text, error);
    ok &= feedbackPack(draft, roll, &text, error);
    ok &= put(pathOf("%s/feedback.zip", draft), &text, error);
    rubricFormat(rubric, &text);
    ok &= put(pathOf(RUBRIC, draft), &text, error);
    strbufAppend(&text, textOf(&grades->sheet));
    ok &= put(pathOf(SHEET_PATH, draft), &text, error);
    strbufAppend(&text, textOf(&grades->notes));
    ok &= put(pathOf(NOTES, draft), &text, error);
    strbufAppend(&text, textOf(&grades->entries));
    ok &= put(pathOf(ENTRIES, draft), &text, error);
    sheetOfAttention(roll, rubric, &grades->notes, &text);
    return put(pathOf("%s/attention.log", draft), &text, error) && ok;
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
