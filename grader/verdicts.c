#include "grader/verdicts.h"

#include <string.h>

#include "grader/folders.h"
#include "grader/process.h"

// The harness has far lower limits for a student's code. These are for itself.
enum { CPU_SECONDS = 300, FILE_BYTES = 64 << 20 };

static const char *const ENVIRONMENT[] = {
    "LC_ALL=C.UTF-8",     "ASAN_OPTIONS",
    "UBSAN_OPTIONS",      "LSAN_OPTIONS",
    "CMOCKA_XML_FILE",    "CMOCKA_MESSAGE_OUTPUT",
    "CMOCKA_TEST_ABORT",  "CMOCKA_TEST_FILTER",
    "CMOCKA_SKIP_FILTER", NULL};

// Ends the first field of a line, and returns the rest.
static char *cutField(char *line)
{
    char *end = line + strcspn(line, "\t");
    char *rest = end + (*end == '\t');
    *end = '\0';
    return rest;
}

static void readScript(const char *folder, const char *name, Record *record)
{
    Path path = pathOf("%s/%s", folder, name);
    StrBuf script = {0};
    if (record->script.length == 0 &&
        fileRead(path.text, &script, &(Error){0})) {
        textAdd(&record->script, "%s", script.data);
    }
    strbufFree(&script);
}

// A line is an item's name, a kind and a text, with tabs between them.
static bool readLine(const char *folder, char *line, Record *record,
                     bool judged[])
{
    char *kind = cutField(line);
    const char *text = cutField(kind);
    const Item *item = courseFindItem(record->course, line);
    if (item == NULL) {
        return false;
    }
    const ptrdiff_t i = item - record->course->items;
    Mark *mark = &record->marks[i];
    if (verdictRead(kind, &mark->verdict) || strcmp(kind, "missing") == 0) {
        judged[i] = true;
        textAdd(&mark->reason, "%s", text);
    } else if (strcmp(kind, "advice") == 0) {
        textAdd(&mark->advice, "%s", text);
    } else if (strcmp(kind, "unsure") == 0) {
        textAdd(&mark->unsure, "%s", text);
    } else if (strcmp(kind, "quote") == 0) {
        textAdd(&mark->quote, "%s\n", text);
    } else if (strcmp(kind, "script") == 0) {
        readScript(folder, text, record);
    } else {
        return false;
    }
    return true;
}

static bool readVerdicts(const char *folder, Record *record)
{
    Path path = pathOf("%s/verdicts", folder);
    StrBuf text = {0};
    bool judged[MAX_ITEMS] = {false};
    bool ok = fileRead(path.text, &text, &(Error){0});
    for (char *rest = text.data, *line; ok && (line = textCutLine(&rest));) {
        ok = readLine(folder, line, record, judged);
    }
    for (size_t i = 0; i < record->course->numItems; i++) {
        ok &= judged[i];
    }
    strbufFree(&text);
    return ok;
}

bool verdictsCollect(const char *folder, Record *record, Error *error)
{
    List command = {0};
    listPrintf(&command, "%s/suite", folder);
    listAdd(&command, folder);
    Path log = pathOf("%s/suite.log", folder);
    const Launch launch = {.errors = log.text,
                           .environment = ENVIRONMENT,
                           .cpuSeconds = CPU_SECONDS,
                           .fileBytes = FILE_BYTES};
    Exit exit;
    bool ran = processRun(&command, &launch, &exit, error);
    listFree(&command);
    if (!ran || ((exit.status == 0 || exit.status == 1) &&
                 readVerdicts(folder, record))) {
        return ran;
    }
    StrBuf said = {0};
    fileRead(log.text, &said, error);
    while (said.length > 0 && said.data[said.length - 1] == '\n') {
        said.data[--said.length] = '\0';
    }
    const char *last = strrchr(said.data, '\n');
    errorSet(error, "the checks stopped before they had finished%s%s",
             said.length > 0 ? ": " : "", last ? last + 1 : said.data);
    strbufFree(&said);
    return false;
}
