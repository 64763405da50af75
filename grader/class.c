#include <stdio.h>
#include <string.h>

#include "common/base/number.h"
#include "grader/intake/intake.h"
#include "grader/mark.h"

typedef struct {
    const Settings *settings;
    Grades grades; // its roll has those who are kept, and those marked so far
    Class class;
    Compiler compiler;
    Suite suites[MAX_COURSES]; // in the order of the settings' courses
    Path draft;                // of the folder of results
    Progress progress;
} Run;

// An update starts from a copy of the last results, and so has their rubric
// unless it is given another.
static bool startDraft(Run *run, Error *error)
{
    const Settings *settings = run->settings;
    const char *rubric = settings->rubric.text;
    Path copy = pathOf(RUBRIC_COPY, run->draft.text);
    return gradesRead(settings->out.text, settings->update, &run->grades,
                      error) &&
           folderMake(PATH(STORED, run->draft.text), error) &&
           (run->grades.roll.count == 0 ||
            folderCopy(settings->out.text, run->draft.text, error)) &&
           (*rubric == '\0' ||
            (rubricLoad(rubric, &run->grades.rubric, error) &&
             folderCopy(rubric, copy.text, error)));
}

// An update adds its entries to those of the downloads before it.
static bool takeIn(Run *run, Error *error)
{
    Grades *grades = &run->grades;
    if (run->settings->from.text[0] == '\0') {
        return grades->roll.count > 0 ||
               errorSet(error,
                        "%s has no results to apply the sheet to: add "
                        "FROM=folder-or-zip",
                        run->settings->out.text);
    }
    if (grades->entries.length == 0) {
        strbufAppend(&grades->entries,
                     "\uFEFFDownload,Entry,Student,Why it has no student\n");
    }
    strbufFree(&grades->notes);
    if (!intakeFind(run->settings, grades, &run->class, error)) {
        return false;
    }
    StrBuf odd = {0};
    textIndent(&grades->notes, "  ", &odd);
    printf("%s\n%s", run->class.summary.text, textOf(&odd));
    strbufFree(&odd);
    return true;
}

// An update goes on with the last sheet as it now is, unless it is given
// another.
static bool applySheet(Run *run, Error *error)
{
    const char *given = run->settings->marks.text;
    StrBuf *sheet = &run->grades.sheet;
    Path copy = pathOf(SHEET_COPY, run->draft.text);
    if (!run->settings->update || *given != '\0') {
        if (sheet->length > 0 && strcmp(sheet->data, given) != 0) {
            printf("The last results used the sheet %s, and these will not.\n",
                   sheet->data);
        }
        strbufFree(sheet);
        strbufAppend(sheet, given);
        folderRemove(copy.text);
    } else if (sheet->length > 0 && !pathExists(sheet->data)) {
        printf("%s is gone, so the sheet is used as it was last time.\n",
               sheet->data);
    }
    const char *source = pathExists(textOf(sheet)) ? sheet->data : copy.text;
    return !pathExists(source) ||
           (teacherApply(source, &run->grades.rubric,
                         (Roll *[]){&run->class.roll, &run->grades.roll},
                         error) &&
            folderCopy(source, copy.text, error));
}

// Opens those that the class needs, or all if there is no class.
static bool openSuites(Run *run, Error *error)
{
    const Settings *settings = run->settings;
    const Roll *roll = &run->class.roll;
    bool ok = compilerOpen(&run->compiler, settings->work.text, error);
    for (size_t i = 0; ok && settings->courses[i] != NULL; i++) {
        run->suites[i] = (Suite){.course = settings->courses[i],
                                 .compiler = &run->compiler,
                                 .home = settings->home.text};
        if (roll->count == 0 ||
            rollCountCourse(roll, settings->courses[i]) > 0) {
            ok = suiteOpen(&run->suites[i], settings->store.text, error);
        }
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
    Path items = teacherListItems(record);
    if (before != NULL && student->hasNewWork && *items.text != '\0') {
        textAdd(&record->attention,
                "They sent new work after your sheet had set %s. Check those "
                "points.",
                items.text);
    }
}

// This runs in a process of its own, and leaves its results in the draft.
static bool markOne(size_t job, void *context)
{
    const Run *run = context;
    const Student *student = &run->class.students[job];
    Record *record = student->record;
    const Suite *suite = run->suites;
    while (suite->course != record->course) {
        suite++;
    }
    Path work = pathOf("%s/%zu", run->settings->work.text, job);
    Error error = {0};
    if (markSubmission(suite, student->folder, student->trouble, work.text,
                       record, &error)) {
        noteChanges(run, student);
        if (gradesWriteStudent(run->draft.text, record, student->folder,
                               &error)) {
            return true;
        }
    }
    if (!processIsInterrupted()) {
        errorPrint(record->name.data, &error);
    }
    return false;
}

static void noteMarked(size_t job, bool succeeded, void *context)
{
    Run *run = context;
    Record *unmarked = &run->class.roll.records[job];
    const char *name = unmarked->name.data;
    if (!succeeded || !gradesReadStudent(run->draft.text, name,
                                         &run->grades.roll, &(Error){0})) {
        fprintf(stderr, "Not marked: %s\n", name);
        return;
    }
    Record *record = rollFindName(&run->grades.roll, name);
    record->teacher = unmarked->teacher;
    unmarked->teacher = (Corrections){0};
    Path heading = reportHeading(record, &run->grades.rubric);
    progressStep(&run->progress, heading.text, systemNow());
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

// If some could not be marked, the last results stay, and the work that was
// done is put beside them.
static bool finish(Run *run, Error *error)
{
    const char *out = run->settings->out.text;
    const char *sheet = run->settings->marks.text;
    const size_t numLeft = run->class.roll.count - run->progress.done;
    Path unfinished = pathOf("%s-unfinished", out);
    bool ok = (run->progress.done > 0 || numLeft == 0) &&
              gradesWriteClass(run->draft.text, &run->grades, error) &&
              !processIsInterrupted() &&
              gradesReplace(numLeft == 0 ? out : unfinished.text,
                            run->draft.text, error);
    if (numLeft > 0) {
        return errorSet(
            error, "%zu of %zu could not be marked, so %s is as it was%s%s",
            numLeft, run->class.roll.count, out,
            ok ? ". The others are in " : "", ok ? unfinished.text : "");
    }
    if (ok) {
        folderRemove(unfinished.text);
        // Once the sheet exists it is the teacher's, and is never written
        // again.
        if (*sheet != '\0' && !pathExists(sheet) &&
            (ok = teacherWriteBlank(sheet, &run->grades.roll, error))) {
            printf("\nWrote %s, for your own marks and comments.\n", sheet);
        }
        progressEnd(&run->progress, &run->grades, run->settings);
    }
    return ok;
}

bool gradeClass(const Settings *settings, Error *error)
{
    Run run = {.settings = settings,
               .draft = pathOf("%s/grades", settings->work.text)};
    bool ok = gradesClaim(settings->out.text, error) &&
              startDraft(&run, error) && takeIn(&run, error) &&
              applySheet(&run, error) &&
              (run.class.roll.count == 0 || markAll(&run, error)) &&
              finish(&run, error);
    intakeFree(&run.class);
    gradesFree(&run.grades);
    return ok;
}

bool gradePrepare(const Settings *settings, Error *error)
{
    return openSuites(&(Run){.settings = settings}, error);
}
