#include "grader/grade.h"

#include <stdio.h>

#include "grader/mark.h"

static const char MARGIN[] = "          ";

// Adds the item's line, and any details that are of use now.
static void addMark(const Item *item, const Mark *mark, StrBuf *out)
{
    const char *reason = textOf(&mark->reason);
    if (mark->verdict == VERDICT_PASS) {
        strbufPrintf(out, "  ok      %s\n", item->name);
    } else if (item->optional) {
        strbufPrintf(out, "  --      %s, a challenge: %s\n", item->name,
                     mark->verdict == VERDICT_SKIPPED ? "not attempted"
                                                      : reason);
    } else if (mark->notStarted) {
        strbufPrintf(out, "  --      %s: not started\n", item->name);
        return;
    } else if (mark->waitsFor != NULL) {
        strbufPrintf(out, "  --      %s: waiting for %s\n", item->name,
                     mark->waitsFor->name);
        return;
    } else {
        strbufPrintf(out, "  %s  %s: %s\n",
                     mark->verdict == VERDICT_SLIP ? "HALF  " : "FAILED",
                     item->name, reason);
    }
    reportDetails(mark, MARGIN, out);
}

static void addPoints(const Record *record, StrBuf *out)
{
    const Course *course = record->course;
    double earned = 0;
    double waiting = 0;
    double most = 0;
    for (size_t i = 0; i < course->numItems; i++) {
        const Mark *mark = &record->marks[i];
        double points = course->items[i].optional ? 0 : course->items[i].points;
        most += points;
        if (mark->verdict == VERDICT_PASS) {
            earned += points;
        } else if (mark->verdict == VERDICT_SLIP) {
            earned += points / 2;
        } else if (mark->waitsFor != NULL && !mark->notStarted) {
            waiting += points;
        }
    }
    strbufPrintf(out, "%s: %g of %g", course->title, earned, most);
    if (waiting > 0) {
        strbufPrintf(out, ", and %g more cannot be checked yet", waiting);
    }
    strbufAppend(out, "\n");
}

static void addNextStep(const Record *record, StrBuf *out)
{
    const char *name = textOf(&record->first);
    const Item *item = courseFindItem(record->course, name);
    if (item == NULL) { // it is a whole file, or there is nothing to fix
        if (*name != '\0') {
            strbufPrintf(out, "Fix %s first.\n", name);
        }
        return;
    }
    const Mark *mark = &record->marks[item - record->course->items];
    if (mark->notStarted) {
        strbufPrintf(out, "Write %s next.\n", name);
    } else {
        strbufPrintf(out,
                     "Fix %s first: %s\n"
                     "To watch that check run: make test ONLY=%s\n",
                     name, textOf(&mark->reason), name);
    }
}

// A challenge, like advice, can only keep a strict check from succeeding.
static int statusOf(const Record *record, bool strict)
{
    bool advised = record->warnings.length > 0;
    for (size_t i = 0; i < record->course->numItems; i++) {
        const Mark *mark = &record->marks[i];
        bool passed = mark->verdict == VERDICT_PASS;
        if (!passed && !record->course->items[i].optional) {
            return STATUS_FAILED;
        }
        advised |= !passed || mark->advice.length + mark->unsure.length > 0;
    }
    return strict && advised ? STATUS_ADVISED : 0;
}

// Writes how many checks passed and how many failed, for `make test` to add up.
static bool writeCounts(const Record *record, const char *folder, Error *error)
{
    size_t passed = 0;
    size_t failed = 0;
    for (size_t i = 0; i < record->course->numItems; i++) {
        const bool isPass = record->marks[i].verdict == VERDICT_PASS;
        passed += isPass;
        failed += !isPass && !record->course->items[i].optional;
    }
    StrBuf text = {0};
    strbufPrintf(&text, "%zu %zu\n", passed, failed);
    const bool ok =
        folderMake(folder, error) &&
        fileWrite(PATH("%s/%s.counts", folder, record->course->name), &text,
                  error);
    strbufFree(&text);
    return ok;
}

// The last paragraph is the verdict, which scripts repeat by itself.
static int describeAll(const Record *record, bool strict, StrBuf *out)
{
    const Course *course = record->course;
    strbufPrintf(out, "%s's course suite\n", course->title);
    for (size_t i = 0; i < course->numItems; i++) {
        addMark(&course->items[i], &record->marks[i], out);
    }
    reportRemarks(record, out);
    strbufAppend(out, "\n");
    addPoints(record, out);
    addNextStep(record, out);
    return statusOf(record, strict);
}

// Shows one check, after all that the student's code printed during it.
static int describeOne(const Record *record, StrBuf *out)
{
    const Item *item = record->replayed;
    Mark mark = record->marks[item - record->course->items];
    reportSection("From the compiler", &record->warnings, out);
    strbufAppend(out, record->warnings.length > 0 ? "\n" : "");
    if (record->printed.length > 0) {
        strbufPrintf(out,
                     "What your code printed in the check of %s, or the end of "
                     "it.\nThe lines that start with >> are ours.\n\n%s\n\n",
                     item->name, record->printed.data);
    } else {
        strbufPrintf(out, "Your code printed nothing in the check of %s.\n\n",
                     item->name);
    }
    mark.waitsFor = NULL; // so that the reason is shown
    addMark(item, &mark, out);
    return mark.verdict == VERDICT_PASS ? 0 : STATUS_FAILED;
}

int gradeInPlace(const Settings *settings, const char *only, bool strict,
                 Error *error)
{
    const Course *course = settings->courses[0];
    Record record = {.replayed = courseFindItem(course, only)};
    if (record.replayed == NULL && only[0] != '\0') {
        errorSet(error,
                 "%s has no check called \"%s\". Give the name of a function, "
                 "or game",
                 course->title, only);
        return STATUS_ERROR;
    }
    List reasons = {0};
    char *trouble[MAX_COURSE_FILES] = {NULL};
    for (size_t file = 0; file < course->numFiles; file++) {
        const char *name = course->files[file];
        if (!pathExists(PATH("%s/%s", settings->from.text, name))) {
            trouble[file] = listPrintf(&reasons, "%s is missing", name);
        }
    }
    Compiler compiler;
    Suite suite = {
        .course = course, .compiler = &compiler, .home = settings->home.text};
    Path work = pathOf("%s/submission", settings->work.text);
    StrBuf text = {0};
    int status = STATUS_ERROR;
    if (compilerOpen(&compiler, settings->work.text, error) &&
        suiteOpen(&suite, settings->store.text, error) &&
        markSubmission(&suite, settings->from.text, trouble, work.text, &record,
                       error) &&
        (!strict || writeCounts(&record, settings->out.text, error))) {
        status = record.replayed != NULL ? describeOne(&record, &text)
                                         : describeAll(&record, strict, &text);
        fputs(text.data, stdout);
    }
    strbufFree(&text);
    recordFree(&record);
    listFree(&reasons);
    return status;
}
