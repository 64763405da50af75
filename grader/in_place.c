#include <stdio.h>

#include "grader/grade.h"
#include "grader/mark.h"
#include "grader/results/results.h"

static const char MARGIN[] = "          ";

// Returns an exit status. A challenge can fail only a strict check.
static int describeMarks(const Record *record, bool strict, StrBuf *out)
{
    const Course *course = record->course;
    int passed = 0;
    int failed = 0;
    bool advised = record->warnings.length > 0;
    strbufPrintf(out, "%s's course suite\n", course->title);
    for (size_t i = 0; i < course->numItems; i++) {
        const Item *item = &course->items[i];
        const Mark *mark = &record->marks[i];
        if (mark->verdict == VERDICT_PASS) {
            strbufPrintf(out, "  ok      %s\n", item->name);
            passed++;
        } else if (item->optional) {
            strbufPrintf(out, "  --      %s, a challenge: %s\n", item->name,
                         mark->verdict == VERDICT_SKIPPED
                             ? "not attempted"
                             : textOf(&mark->reason));
            advised = true;
        } else {
            strbufPrintf(out, "  FAILED  %s: %s\n", item->name,
                         textOf(&mark->reason));
            failed++;
        }
        reportDetails(mark, MARGIN, out);
        advised |= mark->advice.length > 0 || mark->unsure.length > 0;
    }
    reportRemarks(record, out);
    strbufPrintf(out, "%d passed, %d failed\n", passed, failed);
    return failed > 0 ? STATUS_FAILED : strict && advised ? STATUS_ADVISED : 0;
}

static bool describeNextStep(const Settings *settings, const Record *record,
                             StrBuf *out, Error *error)
{
    const Item *first = courseFindItem(record->course, textOf(&record->first));
    Path path =
        pathOf("%s/%s.script", settings->out.text, record->course->name);
    StrBuf script = {0};
    textIndent(&record->script, "", &script);
    folderRemove(path.text);
    bool ok = script.length == 0 || (folderMake(settings->out.text, error) &&
                                     fileWrite(path.text, &script, error));
    if (script.length > 0) {
        strbufPrintf(out, "To see the game go wrong: ./game < %s\n", path.text);
    }
    if (first != NULL) {
        strbufPrintf(
            out, "Fix %s first: %s\n", first->name,
            textOf(&record->marks[first - record->course->items].reason));
    } else if (record->first.length > 0) {
        strbufPrintf(out, "Fix %s first.\n", record->first.data);
    }
    strbufFree(&script);
    return ok;
}

int gradeInPlace(const Settings *settings, Error *error)
{
    const Course *course = settings->only;
    List reasons = {0};
    char *trouble[MAX_COURSE_FILES] = {NULL};
    for (size_t file = 0; file < course->numFiles; file++) {
        Path path = pathOf("%s/%s", settings->from.text, course->files[file]);
        listPrintf(&reasons, "%s is missing", course->files[file]);
        trouble[file] = pathExists(path.text) ? NULL : reasons.items[file];
    }
    Compiler compiler;
    Suite suite = {course, &compiler, settings->home.text, {0}, false};
    Path work = pathOf("%s/submission", settings->work.text);
    Record record = {0};
    StrBuf text = {0};
    int status = STATUS_ERROR;
    if (compilerOpen(&compiler, settings->work.text, error) &&
        suiteOpen(&suite, settings->store.text, settings->cores, error) &&
        markSubmission(&suite, settings->from.text, trouble, work.text, &record,
                       error)) {
        status = describeMarks(&record, settings->strict, &text);
        if (!describeNextStep(settings, &record, &text, error)) {
            status = STATUS_ERROR;
        }
        fputs(text.data, stdout);
    }
    strbufFree(&text);
    recordFree(&record);
    suiteClose(&suite);
    compilerClose(&compiler);
    listFree(&reasons);
    return status;
}
