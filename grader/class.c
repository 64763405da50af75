#include <stdio.h>
#include <string.h>

#include "common/base/number.h"
#include "grader/grade.h"
#include "grader/mark.h"
#include "grader/process.h"
#include "grader/progress.h"
#include "grader/results/results.h"
#include "grader/update.h"

static const char LATE[] =
    "Canvas marks this as late. No points are taken off here.";

typedef struct {
    const Settings *settings;
    Rubric rubric;
    bool isRubricNew;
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
    run->isRubricNew = strcmp(before.data, after.data) != 0;
    strbufFree(&before);
    strbufFree(&after);
    return ok;
}

static bool takeIn(Run *run, Error *error)
{
    const Settings *settings = run->settings;
    Path work = pathOf("%s/intake", settings->work.text);
    const IntakeRequest request = {settings->from.text, settings->as,
                                   settings->only, work.text};
    if (!folderMake(work.text, error) ||
        !intakeFind(&request, &run->class, error)) {
        run->class = (Class){0};
        return false;
    }
    updateNames(&run->class, &run->roll);
    updateCourses(&run->class, &run->roll, settings->only);
    fputs(textOf(&run->class.notes), stderr);
    printf("Marking %zu submission%s\n", run->class.count,
           plural((long)run->class.count));
    fflush(stdout);
    return true;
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
    for (size_t i = 0; ok && i < run->class.count; i++) {
        const Course *course = run->class.students[i].course;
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
    bool ok = run->roll.count == 0 ||
              folderCopy(run->settings->out.text, run->draft.text, error);
    for (size_t i = 0; ok && run->isRubricNew && i < run->roll.count; i++) {
        ok = gradesWriteStudent(run->draft.text, &run->roll.records[i],
                                &run->rubric, NULL, error);
    }
    return ok;
}

static void noteLowerMark(const Run *run, Record *record)
{
    const Record *before = rollFindName(&run->roll, record->name.data);
    double had = before != NULL ? rubricScore(&run->rubric, before).earned : 0;
    double has = rubricScore(&run->rubric, record).earned;
    if (has < had) {
        textAdd(&record->attention,
                "An update lowered the points from " POINTS " to " POINTS ".",
                had, has);
    }
}

// This runs in a process of its own, and leaves its results in the draft.
static bool markOne(size_t job, void *context)
{
    Run *run = context;
    const Student *student = &run->class.students[job];
    Record record = {0};
    textAdd(&record.name, "%s", student->name);
    textAdd(&record.id, "%s", student->id);
    if (student->late) {
        textAdd(&record.notes, "%s", LATE);
        textAdd(&record.attention, "%s", LATE);
    }
    textAdd(&record.notes, "%s", textOf(&student->notes));
    textAdd(&record.attention, "%s", textOf(&student->attention));
    Path work = pathOf("%s/%zu", run->settings->work.text, job);
    Error error = {0};
    bool ok = markSubmission(suiteFor(run, student->course), student->folder,
                             student->trouble, work.text, &record, &error);
    if (ok) {
        noteLowerMark(run, &record);
        ok = gradesWriteStudent(run->draft.text, &record, &run->rubric,
                                student->folder, &error);
    }
    if (!ok && !processIsInterrupted()) {
        errorPrint(student->name, &error);
    }
    recordFree(&record);
    return ok;
}

static void noteMarked(size_t job, bool succeeded, void *context)
{
    Run *run = context;
    const char *name = run->class.students[job].name;
    Record record = {0};
    if (!succeeded ||
        !gradesReadStudent(run->draft.text, name, &record, &(Error){0})) {
        fprintf(stderr, "Not marked: %s\n", name);
        recordFree(&record);
        return;
    }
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
        if (rollCountCourse(&run->roll, *course) > 0) {
            strbufPrintf(&text,
                         "\nPass rates. The marks are in %s/%s.csv, beside the "
                         "reports.\n",
                         out, (*course)->name);
            sheetOfPassRates(&run->roll, *course, &text);
        }
    }
    strbufPrintf(&text, "\nMarked %zu in ", run->numMarked);
    progressSayTime(systemNow() - run->progress.started, &text);
    if (run->settings->update) {
        strbufPrintf(&text, ", and kept %zu", run->roll.count - run->numMarked);
    }
    strbufPrintf(&text,
                 ".\nThe points are in %s/gradebook.csv, for Canvas.\n"
                 "Style is yours to mark, from %s/sources/.\n\n%s%s",
                 out, out,
                 attention->length > 0 ? "These need a person:\n"
                                       : "Nothing else needs a person.\n",
                 textOf(attention));
    print(&text);
}

// If some could not be marked, the last results stay, and the work that was
// done is put beside them.
static bool finish(Run *run, Error *error)
{
    const char *out = run->settings->out.text;
    const size_t numLeft = run->class.count - run->numMarked;
    Path unfinished = pathOf("%s-unfinished", out);
    rollSort(&run->roll);
    StrBuf notes = {0};
    StrBuf attention = {0};
    textAdd(&notes, "%s", textOf(&run->class.notes));
    textAdd(&notes, "%s", run->compiler.sanitized ? "" : NO_SANITIZERS);
    textIndent(&notes, "  ", &attention);
    sheetOfAttention(&run->roll, &run->rubric, &attention);
    bool ok = run->numMarked > 0 &&
              gradesWriteClass(run->draft.text, &run->roll, &run->rubric,
                               &attention, error) &&
              !processIsInterrupted() &&
              gradesReplace(numLeft == 0 ? out : unfinished.text,
                            run->draft.text, error);
    if (ok && numLeft == 0) {
        folderRemove(unfinished.text);
        printSummary(run, &attention);
    } else if (numLeft > 0) {
        ok = errorSet(
            error, "%zu of %zu could not be marked, so %s is as it was%s%s",
            numLeft, run->class.count, out, ok ? ". The others are in " : "",
            ok ? unfinished.text : "");
    }
    strbufFree(&notes);
    strbufFree(&attention);
    return ok;
}

bool gradeClass(const Settings *settings, Error *error)
{
    Run run = {.settings = settings};
    bool ok = gradesClaim(settings->out.text, error) &&
              readLastAndRubric(&run, error) && takeIn(&run, error) &&
              openSuites(&run, error) && startDraft(&run, error);
    if (ok) {
        run.progress = (Progress){.count = run.class.count,
                                  .atOnce = settings->cores,
                                  .started = systemNow()};
        processRunJobs(&(Jobs){run.class.count, settings->cores, markOne,
                               noteMarked, &run});
        ok = !processIsInterrupted() && finish(&run, error);
    }
    for (size_t i = 0; i < MAX_COURSES; i++) {
        suiteClose(&run.suites[i]);
    }
    compilerClose(&run.compiler);
    intakeFree(&run.class);
    rollFree(&run.roll);
    return ok;
}
