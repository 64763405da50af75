#include <stdio.h>
#include <string.h>

#include "common/base/number.h"
#include "grader/grade.h"
#include "grader/mark.h"
#include "grader/process.h"
#include "grader/progress.h"

typedef struct {
    const Settings *settings;
    Grades grades; // its roll has those who are kept, and those marked so far
    bool arePointsNew; // the rubric or the sheet is not what it was last time
    Class class;
    Compiler compiler;
    Suite suites[MAX_COURSES]; // of those that the class needs
    Path draft;                // of the folder of results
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
    if (!gradesRead(settings->out.text, settings->update, &run->grades,
                    error)) {
        return false;
    }
    StrBuf before = {0};
    StrBuf after = {0};
    rubricFormat(&run->grades.rubric, &before);
    bool ok = settings->rubric.text[0] == '\0' ||
              rubricLoad(settings->rubric.text, &run->grades.rubric, error);
    rubricFormat(&run->grades.rubric, &after);
    run->arePointsNew = strcmp(before.data, after.data) != 0;
    strbufFree(&before);
    strbufFree(&after);
    return ok;
}

// An update adds its entries to those of the downloads before it.
static bool takeIn(Run *run, Error *error)
{
    const Settings *settings = run->settings;
    if (settings->from.text[0] == '\0') {
        return run->grades.roll.count > 0 ||
               errorSet(error,
                        "%s has no results to apply the sheet to: add "
                        "FROM=folder-or-zip",
                        settings->out.text);
    }
    Path work = pathOf("%s/intake", settings->work.text);
    Path sources = pathOf("%s/sources", settings->out.text);
    const IntakeRequest request = {settings->from.text, settings->as,
                                   settings->only,      work.text,
                                   &run->grades.roll,   sources.text};
    if (!folderMake(work.text, error) ||
        !intakeFind(&request, &run->class, error)) {
        return false;
    }
    StrBuf *entries = &run->grades.entries;
    strbufPrintf(entries, "%s%s",
                 entries->length > 0
                     ? ""
                     : "\uFEFFDownload,Entry,Student,Why it has no student\n",
                 run->class.entries.data);
    textSet(&run->grades.notes, textOf(&run->class.notes));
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
    const char *given = settings->marks.text;
    StrBuf *sheet = &run->grades.sheet;
    Path oldCopy = pathOf(SHEET_COPY, settings->out.text);
    Path copy = pathOf(SHEET_COPY, run->draft.text);
    const bool goesOn = settings->update && *given == '\0';
    if (!goesOn) {
        if (sheet->length > 0 && strcmp(sheet->data, given) != 0) {
            printf("The last results used the sheet %s, and these will not.\n",
                   sheet->data);
        }
        strbufFree(sheet);
        strbufAppend(sheet, given);
    }
    const char *source = textOf(sheet);
    if (goesOn && *source != '\0' && !pathExists(source)) {
        printf("%s is gone, so the sheet is used as it was last time.\n",
               source);
        source = oldCopy.text;
    }
    run->arePointsNew |= pathExists(oldCopy.text)
                             ? !fileHasSameBytes(source, oldCopy.text)
                             : pathExists(source);
    folderRemove(copy.text);
    return !pathExists(source) ||
           (teacherApply(source, &run->grades.rubric,
                         (Roll *[]){&run->class.roll, &run->grades.roll},
                         error) &&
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
            ok = suiteOpen(suite, settings->store.text, error);
        }
    }
    return ok;
}

static bool startDraft(Run *run, Error *error)
{
    run->draft = pathOf("%s/grades", run->settings->work.text);
    Path stored = pathOf("%s/.marks", run->draft.text);
    bool ok = folderMake(stored.text, error) &&
              (run->grades.roll.count == 0 ||
               folderCopy(run->settings->out.text, run->draft.text, error)) &&
              applySheet(run, error);
    // A report that would be the same is left alone: the teacher may have added
    // to it.
    for (size_t i = 0; ok && i < run->grades.roll.count; i++) {
        const Record *record = &run->grades.roll.records[i];
        Path report = pathOf("%s/%s.txt", run->draft.text, record->name.data);
        ok = (!run->arePointsNew && pathExists(report.text)) ||
             gradesWriteStudent(run->draft.text, record, &run->grades.rubric,
                                NULL, error);
    }
    return ok;
}

// Tells the teacher what an update did to a student who was marked before.
static void noteChanges(const Run *run, const Student *student)
{
    Record *record = student->record;
    Record ours = *record;
    ours.teacher = (Corrections){0};
    const Record *before = rollFindName(&run->grades.roll, record->name.data);
    double had =
        before != NULL ? rubricScore(&run->grades.rubric, before).earned : 0;
    double has = rubricScore(&run->grades.rubric, &ours).earned;
    if (has < had) {
        textAdd(&record->attention,
                "An update lowered the points from " POINTS " to " POINTS ".",
                had, has);
    }
    StrBuf items = {0};
    teacherListItems(record, &items);
    if (student->hasNewWork && items.length > 0) {
        textAdd(&record->attention,
                "They sent new work after your sheet had set %s. Check those "
                "points.",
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
        ok = gradesWriteStudent(run->draft.text, record, &run->grades.rubric,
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
    reportHeading(&record, &run->grades.rubric, &heading);
    progressStep(&run->progress, heading.data, systemNow(), &text);
    print(&text);
    strbufFree(&heading);
    rollPut(&run->grades.roll, &record);
    run->numMarked++;
}

static void printSummary(const Run *run)
{
    const char *out = run->settings->out.text;
    StrBuf text = {0};
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        if (run->numMarked > 0 &&
            rollCountCourse(&run->grades.roll, *course) > 0) {
            strbufPrintf(&text,
                         "\nPass rates. The marks are in %s/%s.csv, beside the "
                         "reports.\n",
                         out, (*course)->name);
            sheetOfPassRates(&run->grades.roll, *course, &text);
        }
    }
    if (run->numMarked > 0) {
        strbufPrintf(&text, "\nMarked %zu in ", run->numMarked);
        progressSayTime(systemNow() - run->progress.started, &text);
        if (run->settings->update) {
            strbufPrintf(&text, ", and kept %zu",
                         run->grades.roll.count - run->numMarked);
        }
        strbufAppend(&text, ".\n\n");
    }
    StrBuf attention = {0};
    sheetOfAttention(&run->grades.roll, &run->grades.rubric, &run->grades.notes,
                     &attention);
    strbufPrintf(
        &text,
        "%s%s\nIn %s, gradebook.csv has the points, feedback.zip the reports,\n"
        "and sources/ the code, for you to read for style.\n",
        attention.length > 0 ? "These need a person:\n"
                             : "Nothing needs a person.\n",
        textOf(&attention), out);
    strbufFree(&attention);
    sheetOfStyle(&run->grades.roll, &run->grades.rubric, &text);
    print(&text);
}

// Once the sheet exists it is the teacher's, and is never written again.
static bool offerSheet(const Run *run, Error *error)
{
    const char *path = run->settings->marks.text;
    if (*path == '\0' || pathExists(path)) {
        return true;
    }
    StrBuf text = {0};
    teacherBlankSheet(&run->grades.roll, &text);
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
    rollSort(&run->grades.roll);
    bool ok = (run->numMarked > 0 || numLeft == 0) &&
              gradesWriteClass(run->draft.text, &run->grades, error) &&
              !processIsInterrupted() &&
              gradesReplace(numLeft == 0 ? out : unfinished.text,
                            run->draft.text, error);
    if (ok && numLeft == 0) {
        folderRemove(unfinished.text);
        ok = offerSheet(run, error);
        printSummary(run);
    } else if (numLeft > 0) {
        ok = errorSet(
            error, "%zu of %zu could not be marked, so %s is as it was%s%s",
            numLeft, run->class.roll.count, out,
            ok ? ". The others are in " : "", ok ? unfinished.text : "");
    }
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
    textAdd(&run->grades.notes, "%s",
            run->compiler.sanitized ? "" : NO_SANITIZERS);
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
    compilerClose(&run.compiler);
    intakeFree(&run.class);
    gradesFree(&run.grades);
    return ok;
}
