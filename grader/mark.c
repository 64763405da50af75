#include "grader/mark.h"

#include <limits.h>
#include <string.h>

enum { MAX_WARNING_LINES = 60, MAX_WARNING_BYTES = 300 };

static const char NOT_LINKED[] =
    "The files compile, but cannot be built into one program. Look for a "
    "global variable that is defined in two files, or is very large.";

// The harness has far lower limits for a student's code. These are for itself.
enum { CPU_SECONDS = 300, FILE_BYTES = 64 << 20 };

// A name alone is unset. The harness finds the leaks itself.
static const char *const ENVIRONMENT[] = {
    "LC_ALL=C.UTF-8", "UBSAN_OPTIONS", "LSAN_OPTIONS",
    ("ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=1:"
     "handle_sigfpe=0:allow_user_segv_handler=0:malloc_context_size=0:"
     "max_allocation_size_mb=256"),
    NULL};

// Runs the program "suite" in the folder, and reads the files that it leaves.
static bool runChecks(const char *folder, Record *record, Error *error)
{
    const char *item = record->replayed != NULL ? record->replayed->name : "";
    const Launch launch = {.scratch = folder,
                           .environment = ENVIRONMENT,
                           .cpuSeconds = CPU_SECONDS,
                           .fileBytes = FILE_BYTES};
    Exit exit = {0};
    StrBuf text = {0};
    bool ok =
        processRun(listOf("", PATH("%s/suite", folder), folder, item, NULL),
                   &launch, &exit, error);
    if (ok && !(exit.status == 0 &&
                fileRead(PATH("%s/verdicts", folder), &text, error) &&
                recordParseLines(text.data, record))) {
        ok =
            errorSet(error, "the checks stopped before they had finished%s%.*s",
                     exit.log.length > 0 ? ": " : "",
                     (int)strcspn(exit.log.data, "\n"), exit.log.data);
    }
    strbufFree(&text);
    if (ok && fileRead(PATH("%s/printed", folder), &text, &(Error){0})) {
        textAdd(&record->printed, "%s", text.data);
    }
    strbufFree(&text);
    exitFree(&exit);
    return ok;
}

// Replaces whatever the checks said.
static void fail(Mark *mark, const StrBuf *reason)
{
    markClear(mark);
    textAdd(&mark->reason, "%s", textOf(reason));
}

static void judgeFunction(const Program *program, const Item *item, Mark *mark)
{
    StrBuf reason = {0};
    size_t file = 0;
    bool isWritten = sourcesFind(&program->sources, item->name, &file) != NULL;
    const Definition *found = programFind(program, item->name, &reason);
    mark->notStarted = found != NULL && mark->verdict == VERDICT_FAIL &&
                       definitionIsEmpty(found);
    if (item->optional && (!isWritten || mark->notStarted)) {
        fail(mark, &reason);
        mark->verdict = VERDICT_SKIPPED;
    } else if (found == NULL || !program->isLinked) {
        strbufAppend(&reason, found == NULL ? "" : NOT_LINKED);
        fail(mark, &reason);
    } else if (mark->verdict == VERDICT_FAIL || mark->verdict == VERDICT_SLIP) {
        textAdd(&mark->place, "The function starts at %s line %ld.",
                program->suite->course->files[file], found->name->line);
    }
    strbufFree(&reason);
}

static bool hasAnyCode(const Program *program)
{
    for (size_t file = 0; file < program->suite->course->numFiles; file++) {
        if (program->trouble[file].length == 0) {
            return true;
        }
    }
    return false;
}

static bool hasFailedFunction(const Record *record, const char *file)
{
    for (size_t i = 0; i < record->course->numItems; i++) {
        const Item *item = &record->course->items[i];
        if (item->file != NULL && strcmp(item->file, file) == 0 &&
            record->marks[i].verdict == VERDICT_FAIL) {
            return true;
        }
    }
    return false;
}

// A mistake that stops the course's line from building the game costs this
// mark, unless it may have cost a function's already.
static void judgeGame(const Program *program, Record *record, Mark *mark)
{
    const Course *course = record->course;
    StrBuf reason = {0};
    if (sourcesFindHome(&program->sources, "main") != NO_FILE) {
        programFind(program, "main", &reason);
    }
    if (reason.length == 0 && !program->isLinked) {
        strbufAppend(&reason, hasAnyCode(program) ? NOT_LINKED
                                                  : program->trouble[0].data);
    }
    for (size_t file = 0; reason.length == 0 && file < course->numFiles;
         file++) {
        const StrBuf *obstacle = &program->obstacles[file];
        StrBuf clash = {0};
        if (sourcesFindClash(&program->sources, file, &clash) ||
            (obstacle->length > 0 &&
             !hasFailedFunction(record, course->files[file]))) {
            strbufPrintf(&reason, "The game cannot be built: %s",
                         clash.length > 0 ? clash.data : obstacle->data);
        } else if (obstacle->length > 0 && mark->verdict == VERDICT_FAIL) {
            textAdd(&record->attention, "%s", obstacle->data);
        } else if (obstacle->length > 0) {
            textAdd(&mark->unsure,
                    "The game cannot be built as it is. That seems to have "
                    "cost a function's mark, so it does not cost this one "
                    "too. %s",
                    obstacle->data);
        }
        strbufFree(&clash);
    }
    if (reason.length > 0) {
        fail(mark, &reason);
        strbufFree(&record->script);
    }
    strbufFree(&reason);
}

// Until it is mended nothing can be run, so what does not compile comes first.
// A helper has no mark to give its error, which therefore goes in the notes.
static void noteErrors(const Program *program, Record *record)
{
    for (size_t file = 0; record->course->files[file] != NULL; file++) {
        const char *name = record->course->files[file];
        const Outline *outline = &program->sources.outlines[file];
        if (program->trouble[file].length > 0 && record->first.length == 0 &&
            file < record->course->numFiles && hasAnyCode(program)) {
            textAdd(&record->first, "%s", name);
        }
        for (size_t i = 0; i < outline->count; i++) {
            const Definition *part = &outline->definitions[i];
            if (part->error.length > 0 && part->open != NULL &&
                record->first.length == 0) {
                textAdd(&record->first, "%.*s", SPELL(part->name));
            }
            if (part->error.length > 0 &&
                !sourcesMarks(&program->sources, part) &&
                !strstr(textOf(&record->notes), part->error.data)) {
                textAdd(&record->notes, "%s", part->error.data);
            }
        }
    }
}

// The lower the number, the sooner the student should work on it.
static int urgencyOf(const Mark *mark)
{
    if (mark->verdict == VERDICT_SLIP) {
        return mark->waitsFor == NULL ? 3 : 4;
    }
    return mark->notStarted ? 1 : mark->waitsFor == NULL ? 0 : 2;
}

static void chooseFirst(Record *record)
{
    int least = INT_MAX;
    for (size_t i = 0; i < record->course->numItems; i++) {
        const Item *item = &record->course->items[i];
        const Mark *mark = &record->marks[i];
        if (!item->optional && mark->verdict != VERDICT_PASS &&
            urgencyOf(mark) < least) {
            least = urgencyOf(mark);
            textSet(&record->first, item->name);
        }
    }
}

static void judge(const Program *program, Record *record)
{
    const Course *course = record->course;
    noteErrors(program, record);
    for (size_t i = 0; i < course->numItems; i++) {
        Mark *mark = &record->marks[i];
        if (course->items[i].file != NULL) {
            judgeFunction(program, &course->items[i], mark);
        } else {
            judgeGame(program, record, mark);
        }
        if (program->sources.isLaterSpelling) {
            spellingSwapMessage(course, &mark->reason);
            spellingSwapMessage(course, &mark->advice);
            spellingSwapMessage(course, &mark->how);
        }
    }
    if (hasAnyCode(program) && record->first.length == 0) {
        chooseFirst(record);
    }
}

static void addRemarks(Program *program, Record *record)
{
    const Compiler *compiler = program->suite->compiler;
    textAdd(&record->compiler, "%s", compiler->name.text);
    if (!compiler->sanitized) {
        textAdd(&record->notes, "%s", NO_SANITIZERS);
    }
    for (size_t file = 0; file < record->course->numFiles; file++) {
        char *rest = program->logs[file].data;
        for (int i = 0; rest && *rest != '\0' && i < MAX_WARNING_LINES; i++) {
            textAdd(&record->warnings, "%.*s", MAX_WARNING_BYTES,
                    textCutLine(&rest));
        }
    }
}

// One small mistake may have cost many marks, which a teacher may want to mend.
static void addAttention(const Program *program, Record *record)
{
    if (program->metLimit || (hasAnyCode(program) && !program->isLinked)) {
        textAdd(&record->attention, "The code could not be built, for an "
                                    "unusual reason. Read the report.");
        return;
    }
    for (size_t file = 0; file < record->course->numFiles; file++) {
        const char *name = record->course->files[file];
        const Outline *outline = &program->sources.outlines[file];
        size_t refused = 0;
        for (size_t i = 0; i < outline->count; i++) {
            const Definition *part = &outline->definitions[i];
            refused += part->isLeftOut && sourcesMarks(&program->sources, part);
        }
        if (outline->count > 0 && program->trouble[file].length > 0 &&
            file != sourcesFindHome(&program->sources, "main")) {
            textAdd(&record->attention,
                    "%s does not compile, so all its functions got 0.", name);
        } else if (refused > 1) {
            textAdd(&record->attention,
                    "%zu functions in %s do not compile. The cause may be one "
                    "mistake, such as a missing #include.",
                    refused, name);
        }
    }
}

bool markSubmission(const Suite *suite, const char *files,
                    char *const trouble[], const char *work, Record *record,
                    Error *error)
{
    record->course = suite->course;
    Program program = {
        .suite = suite, .folder = work, .record = record, .error = error};
    for (size_t file = 0; file < suite->course->numFiles; file++) {
        strbufAppend(&program.trouble[file],
                     trouble[file] ? trouble[file] : "");
    }
    bool ok = programStage(&program, files) && programCompile(&program) &&
              (!hasAnyCode(&program) || programLink(&program)) &&
              (!program.isLinked || runChecks(work, record, error));
    if (ok) {
        judge(&program, record);
        addRemarks(&program, record);
        addAttention(&program, record);
    }
    programFree(&program);
    folderRemove(work);
    return ok;
}
