#include "grader/verdicts.h"

#include <string.h>

#include "grader/folders.h"
#include "grader/process.h"

// The harness has far lower limits for a student's code. These are for itself.
enum { CPU_SECONDS = 300, FILE_BYTES = 64 << 20 };

static const char *const ENVIRONMENT[] = {
    "LC_ALL=C.UTF-8", "ASAN_OPTIONS", "UBSAN_OPTIONS", "LSAN_OPTIONS", NULL};

// Ends the first field of a line, and returns the rest.
static char *cutField(char *line)
{
    char *end = line + strcspn(line, "\t");
    char *rest = end + (*end == '\t');
    *end = '\0';
    return rest;
}

// Adds the lines of a file that the suite wrote.
static void readLines(const char *folder, const char *name, StrBuf *lines)
{
    Path path = pathOf("%s/%s", folder, name);
    StrBuf text = {0};
    if (lines->length == 0 && fileRead(path.text, &text, &(Error){0})) {
        textAdd(lines, "%s", text.data);
    }
    strbufFree(&text);
}

// A line is an item's name, a kind and a text, with tabs between them.
static bool readLine(const char *folder, char *line, Record *record,
                     size_t *numJudged)
{
    char *kind = cutField(line);
    const char *text = cutField(kind);
    const Item *item = courseFindItem(record->course, line);
    if (item == NULL) {
        return false;
    }
    Mark *mark = &record->marks[item - record->course->items];
    if (verdictRead(kind, &mark->verdict)) {
        ++*numJudged;
        textAdd(&mark->reason, "%s", text);
    } else if (strcmp(kind, "quote") == 0 && mark->unsure.length > 0) {
        textAdd(&mark->unsure, "| %s", text); // it follows its question
    } else if (strcmp(kind, "script") == 0) {
        readLines(folder, text, &record->script);
    } else if (strcmp(kind, "waits") == 0) {
        mark->waitsFor = courseFindItem(record->course, text);
    } else if (strcmp(kind, "unstarted") == 0) {
        mark->notStarted = true;
    } else {
        return markAddLine(mark, kind, text);
    }
    return true;
}

static bool readVerdicts(const char *folder, Record *record)
{
    Path path = pathOf("%s/verdicts", folder);
    StrBuf text = {0};
    size_t numJudged = 0;
    bool ok = fileRead(path.text, &text, &(Error){0});
    for (char *rest = text.data, *line; ok && (line = textCutLine(&rest));) {
        ok = readLine(folder, line, record, &numJudged);
    }
    strbufFree(&text);
    readLines(folder, "printed", &record->printed);
    return ok && numJudged == record->course->numItems;
}

bool verdictsCollect(const char *folder, Record *record, Error *error)
{
    List command = {0};
    listPrintf(&command, "%s/suite", folder);
    listAdd(&command, folder);
    listAdd(&command, record->replayed != NULL ? record->replayed->name : "");
    Path log = pathOf("%s/suite.log", folder);
    const Launch launch = {.errors = log.text,
                           .environment = ENVIRONMENT,
                           .cpuSeconds = CPU_SECONDS,
                           .fileBytes = FILE_BYTES};
    Exit exit;
    bool ran = processRun(&command, &launch, &exit, error);
    listFree(&command);
    if (!ran || (exit.status == 0 && readVerdicts(folder, record))) {
        return ran;
    }
    StrBuf said = {0};
    fileRead(log.text, &said, error);
    char *rest = said.data;
    const char *line = textCutLine(&rest);
    errorSet(error, "the checks stopped before they had finished%s%s",
             line != NULL ? ": " : "", line != NULL ? line : "");
    strbufFree(&said);
    return false;
}
