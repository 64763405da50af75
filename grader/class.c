#include <stdio.h>
#include <string.h>

#include "common/base/number.h"
#include "grader/grade.h"
#include "grader/mark.h"
#include "grader/process.h"
#include "grader/progress.h"

// What a later run reads back, beside the records: the path of the teacher's
// sheet, a copy of it, and the notes that belong to no student.
#define SHEET_PATH "%s/.marks/sheet.path"
#define SHEET_COPY "%s/.marks/sheet.csv"
#define CLASS_NOTES "%s/.marks/notes.txt"

typedef struct {
    const Settings *settings;
    Rubric rubric;
    Path sheet;        // the teacher's, or ""
    bool arePointsNew; // the rubric or the sheet is not what it was last time
    Class class;
    Compiler compiler;
    Suite suites[MAX_COURSES]; // of those that the class needs

    Roll roll;  // the students who are kept, and those marked so far
    Path draft; // of the folder of results
    Progress progress;
    size_t numMarked;
} Run;

static void print(StrBuf *text)
{
    fputs(textOf(text), stdout);
    fflush(stdout);
    strbufFree(text);
}

// An update goes on with the last rubric, unless it is given another.
static bool readLastAndRubric(Run *run, Error *error)
{
    const Settings *settings = run->settings;
    if (settings->update &&
        !gradesRead(settings->out.text, &run->roll, &run->rubric, error)) {
        return false;
    }
    StrBuf before = {0};
    StrBuf after = {0};
    rubricFormat(&run->rubric, &before);
    bool ok = settings->rubric.text[0] == '\0' ||
              rubricLoad(settings->rubric.text, &run->rubric, error);
    rubricFormat(&run->rubric, &after);
    run->arePointsNew = strcmp(before.data, after.data) != 0;
    strbufFree(&before);
    strbufFree(&after);
    return ok;
}

// With nothing to mark, the notes on the last download still hold.
static bool takeIn(Run *run, Error *error)
{
    const Settings *settings = run->settings;
    if (settings->from.text[0] == '\0') {
        Path notes = pathOf(CLASS_NOTES, settings->out.text);
        fileRead(notes.text, &run->class.notes, &(Error){0});
        return run->roll.count > 0 ||
               errorSet(error,
                        "%s has no results to apply the sheet to: add "
                        "FROM=folder-or-zip",
                        settings->out.text);
    }
    Path work = pathOf("%s/intake", settings->work.text);
    Path sources = pathOf("%s/sources", settings->out.text);
    const IntakeRequest request = {settings->from.text, settings->as,
                                   settings->only,      work.text,
                                   &run->roll,          sources.text};
    if (!folderMake(work.text, error) ||
        !intakeFind(&request, &run->class, error)) {
        return false;
    }
    StrBuf text = {0};
    textIndent(&run->class.summary, "", &text);
    textIndent(&run->class.notes, "  ", &text);
    print(&text);
    return true;
}

// An update goes on with the last sheet as it now is, unless it is given
// another.
static bool applySheet(Run *run, Error *error)
{
    const Settings *settings = run->settings;
    Path stored = pathOf(SHEET_PATH, settings->out.text);
    Path oldCopy = pathOf(SHEET_COPY, settings->out.text);
    Path copy = pathOf(SHEET_COPY, run->draft.text);
    StrBuf last = {0};
    fileRead(stored.text, &last, &(Error){0});
    const bool isGiven = settings->marks.text[0] != '\0';
    run->sheet = !isGiven && settings->update ? pathOf("%s", last.data)
                                              : settings->marks;
    const char *source = run->sheet.text;
    if (last.length > 0 && strcmp(last.data, source) != 0) {
        printf("The last results used the sheet %s, and these will not.\n",
               last.data);
    } else if (last.length > 0 && settings->update && !isGiven &&
               !pathExists(source)) {
        printf("%s is gone, so the sheet is used as it was last time.\n",
               source);
        source = oldCopy.text;
    }
    strbufFree(&last);
    run->arePointsNew |= pathExists(oldCopy.text)
                             ? !fileHasSameBytes(source, oldCopy.text)
                             : pathExists(source);
    folderRemove(copy.text);
    return !pathExists(source) ||
           (teacherApply(source, &run->rubric,
                         (Roll *[]){&run->class.roll, &run->roll}, error) &&
            folderCopy(source, copy.text, error));
}

// A course that has no suite yet gets the first free place.
static Suite *suiteFor(Run *run, const Course *course)
{
    Suite *suite = run->suites;
    while (suite->course != NULL && suite->course != course) {
        suite++;
    }
    return suite;
}

static bool openSuites(Run *run, Error *error)
{
    const Settings *settings = run->settings;
    bool ok = compilerOpen(&run->compiler, settings->work.text, error);
    for (size_t i = 0; ok && i < run->class.roll.count; i++) {
        const Course *course = run->class.roll.records[i].course;
        Suite *suite = suiteFor(run, course);
        if (suite->course == NULL) {
            *suite = (Suite){.course = course,
                             .compiler = &run->compiler,
                             .home = settings->home.text};
            ok = suiteOpen(suite, settings->store.text, settings->cores, error);
        }
    }
    return ok;
}

static bool startDraft(Run *run, Error *error)
{
    run->draft = pathOf("%s/grades", run->settings->work.text);
    Path stored = pathOf("%s/.marks", run->draft.text);
    bool ok = folderMake(stored.text, error) &&
              (run->roll.count == 0 ||
               folderCopy(run->settings->out.text, run->draft.text, error)) &&
              applySheet(run, error);
    // A report that would be the same is left alone: the teacher may have added
    // to it.
    for (size_t i = 0; ok && i < run->roll.count; i++) {
        const Record *record = &run->roll.records[i];
        Path report = pathOf("%s/%s.txt", run->draft.text, record->name.data);
        ok = (!run->arePointsNew && pathExists(report.text)) ||
             gradesWriteStudent(run->draft.text, record, &run->rubric, NULL,
                                error);
    }
    return ok;
}

// Tells the teacher what an update did to a student who was marked before.
static void noteChanges(const Run *run, const Student *student)
{
    Record *record = student->record;
    Record ours = *record;
    ours.teacher = (Corrections){0};
    const Record *before = rollFindName(&run->roll, record->name.data);
    double had = before != NULL ? rubricScore(&run->rubric, before).earned : 0;
    double has = rubricScore(&run->rubric, &ours).earned;
    if (has < had) {
        textAdd(&record->attention,
                "An update lowered the points from " POINTS " to " POINTS ".",
                had, has);
    }
    StrBuf items = {0};
    teacherListItems(record, &items);
    if (student->hasNewWork && items.length > 0) {
        textAdd(&record->attention,
                "They have sent new work, and your sheet still sets %s.",
                items.data);
    }
    strbufFree(&items);
}

// This runs in a process of its own, and leaves its results in the draft.
static bool markOne(size_t job, void *context)
{
    Run *run = context;
    const Student *student = &run->class.students[job];
    Record *record = student->record;
    Path work = pathOf("%s/%zu", run->settings->work.text, job);
    Error error = {0};
    bool ok =
        markSubmission(suiteFor(run, record->course), student->folder.data,
                       student->trouble, work.text, record, &error);
    if (ok) {
        noteChanges(run, student);
        ok = gradesWriteStudent(run->draft.text, record, &run->rubric,
                                student->folder.data, &error);
    }
    if (!ok && !processIsInterrupted()) {
        errorPrint(record->name.data, &error);
    }
    return ok;
}

static void noteMarked(size_t job, bool succeeded, void *context)
{
    Run *run = context;
    const char *name = run->class.roll.records[job].name.data;
    Record record = {0};
    if (!succeeded ||
        !gradesReadStudent(run->draft.text, name, &record, &(Error){0})) {
        fprintf(stderr, "Not marked: %s\n", name);
        recordFree(&record);
        return;
    }
    Corrections *teacher = &run->class.roll.records[job].teacher;
    record.teacher = *teacher;
    *teacher = (Corrections){0};
    StrBuf heading = {0};
    StrBuf text = {0};
    reportHeading(&record, &run->rubric, &heading);
    progressStep(&run->progress, heading.data, systemNow(), &text);
    print(&text);
    strbufFree(&heading);
    rollPut(&run->roll, &record);
    run->numMarked++;
}

static void printSummary(const Run *run, const StrBuf *attention)
{
    const char *out = run->settings->out.text;
    StrBuf text = {0};
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        if (run->numMarked > 0 && rollCountCourse(&run->roll, *course) > 0) {
            strbufPrintf(&text,
                         "\nPass rates. The marks are in %s/%s.csv, beside the "
                         "reports.\n",
                         out, (*course)->name);
            sheetOfPassRates(&run->roll, *course, &text);
        }
    }
    if (run->numMarked > 0) {
        strbufPrintf(&text, "\nMarked %zu in ", run->numMarked);
        progressSayTime(systemNow() - run->progress.started, &text);
        if (run->settings->update) {
            strbufPrintf(&text, ", and kept %zu",
                         run->roll.count - run->numMarked);
        }
        strbufAppend(&text, ".\n\n");
    }
    strbufPrintf(
        &text,
        "%s%s\nIn %s, gradebook.csv has the points, feedback.zip the reports,\n"
        "and sources/ the code, for you to read for style.\n",
        attention->length > 0 ? "These need a person:\n"
                              : "Nothing needs a person.\n",
        textOf(attention), out);
    sheetOfStyle(&run->roll, &run->rubric, &text);
    print(&text);
}

// An update adds its entries to those of the downloads before it.
static bool writeOwnFiles(const Run *run, Error *error)
{
    Path entries = pathOf("%s/entries.csv", run->draft.text);
    Path notes = pathOf(CLASS_NOTES, run->draft.text);
    Path sheet = pathOf(SHEET_PATH, run->draft.text);
    StrBuf rows = {0};
    StrBuf path = {0};
    if (!fileRead(entries.text, &rows, &(Error){0})) {
        strbufAppend(&rows,
                     "\uFEFFDownload,Entry,Student,Why it has no student\n");
    }
    strbufAppend(&rows, textOf(&run->class.entries));
    strbufAppend(&path, run->sheet.text);
    bool ok = fileWrite(entries.text, &rows, error) &&
              fileWrite(notes.text, &run->class.notes, error) &&
              fileWrite(sheet.text, &path, error);
    strbufFree(&rows);
    strbufFree(&path);
    return ok;
}

// Once the sheet exists it is the teacher's, and is never written again.
static bool offerSheet(const Run *run, Error *error)
{
    const char *path = run->settings->marks.text;
    if (*path == '\0' || pathExists(path)) {
        return true;
    }
    StrBuf text = {0};
    teacherBlankSheet(&run->roll, &text);
    bool ok = fileWrite(path, &text, error);
    if (ok) {
        printf("\nWrote %s, for your own marks and comments.\n", path);
    }
    strbufFree(&text);
    return ok;
}

// If some could not be marked, the last results stay, and the work that was
// done is put beside them.
static bool finish(Run *run, Error *error)
{
    const char *out = run->settings->out.text;
    const size_t numLeft = run->class.roll.count - run->numMarked;
    Path unfinished = pathOf("%s-unfinished", out);
    rollSort(&run->roll);
    StrBuf attention = {0};
    if (run->numMarked > 0 && !run->compiler.sanitized) {
        textAdd(&run->class.notes, "%s", NO_SANITIZERS);
    }
    if (run->class.notes.length > 0) {
        textIndent(&run->class.notes, "  ", &attention);
    }
    sheetOfAttention(&run->roll, &run->rubric, &attention);
    bool ok = (run->numMarked > 0 || numLeft == 0) &&
              writeOwnFiles(run, error) &&
              gradesWriteClass(run->draft.text, &run->roll, &run->rubric,
                               &attention, error) &&
              !processIsInterrupted() &&
              gradesReplace(numLeft == 0 ? out : unfinished.text,
                            run->draft.text, error);
    if (ok && numLeft == 0) {
        folderRemove(unfinished.text);
        ok = offerSheet(run, error);
        printSummary(run, &attention);
    } else if (numLeft > 0) {
        ok = errorSet(
            error, "%zu of %zu could not be marked, so %s is as it was%s%s",
            numLeft, run->class.roll.count, out,
            ok ? ". The others are in " : "", ok ? unfinished.text : "");
    }
    strbufFree(&attention);
    return ok;
}

static bool markAll(Run *run, Error *error)
{
    const size_t count = run->class.roll.count;
    const size_t cores = run->settings->cores;
    printf("Marking %zu submission%s\n", count, plural((long)count));
    fflush(stdout);
    if (!openSuites(run, error)) {
        return false;
    }
    run->progress =
        (Progress){.count = count, .atOnce = cores, .started = systemNow()};
    processRunJobs(&(Jobs){count, cores, markOne, noteMarked, run});
    return !processIsInterrupted();
}

bool gradeClass(const Settings *settings, Error *error)
{
    Run run = {.settings = settings};
    bool ok = gradesClaim(settings->out.text, error) &&
              readLastAndRubric(&run, error) && takeIn(&run, error) &&
              startDraft(&run, error) &&
              (run.class.roll.count == 0 || markAll(&run, error)) &&
              finish(&run, error);
    for (size_t i = 0; i < MAX_COURSES; i++) {
        suiteClose(&run.suites[i]);
    }
    compilerClose(&run.compiler);
    intakeFree(&run.class);
    rollFree(&run.roll);
    return ok;
}
