#include "grader/mark.h"

#include <string.h>

#include "grader/compile/spelling.h"
#include "grader/compile/stage.h"
#include "grader/verdicts.h"

enum { MAX_WARNING_LINES = 60, MAX_WARNING_BYTES = 300 };

// Replaces whatever the checks said.
static void fail(Mark *mark, const StrBuf *reason)
{
    StrBuf *texts[] = {&mark->reason, &mark->quote, &mark->advice,
                       &mark->unsure};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        strbufFree(texts[i]);
    }
    mark->verdict = VERDICT_FAIL;
    textAdd(&mark->reason, "%s", reason->data);
}

static void judgeFunction(const Program *program, const Item *item, Mark *mark)
{
    StrBuf reason = {0};
    size_t file = 0;
    bool isWritten = sourcesFind(&program->sources, item->name, &file) != NULL;
    const Definition *found = programFind(program, item->name, &reason);
    if (found == NULL && item->optional && !isWritten) {
        mark->verdict = VERDICT_SKIPPED;
    } else if (found == NULL || !program->isLinked) {
        fail(mark, found == NULL ? &reason : &program->linkTrouble);
    } else if (mark->verdict == VERDICT_FAIL || mark->verdict == VERDICT_SLIP) {
        textAdd(&mark->place, "The function starts at %s line %ld.",
                program->suite->course->files[file], found->name->line);
    }
    strbufFree(&reason);
}

// The first thing that would stop the course's own line from building the game,
// or NULL. *what is then the file or the function to fix, if that is known.
static const StrBuf *findObstacle(const Program *program, StrBuf *what)
{
    const Course *course = program->suite->course;
    if (program->headerTrouble.length > 0) {
        textAdd(what, "the #include");
        return &program->headerTrouble;
    }
    for (size_t file = 0; file < course->numFiles; file++) {
        const Outline *outline = &program->sources.outlines[file];
        if (program->trouble[file].length > 0) {
            textAdd(what, "%s", course->files[file]);
            return &program->trouble[file];
        }
        for (size_t i = 0; i < outline->count; i++) {
            const Definition *function = &outline->definitions[i];
            if (function->omit != OMIT_NOTHING) {
                textAdd(what, "%.*s", SPELL(function->name));
                return &function->error;
            }
        }
    }
    return program->linkTrouble.length > 0 ? &program->linkTrouble : NULL;
}

static bool isLost(const Record *record, size_t i)
{
    return !record->course->items[i].optional &&
           record->marks[i].verdict != VERDICT_PASS;
}

static bool callsLostFunction(const Program *program, const Record *record,
                              const Item *item)
{
    const Course *course = record->course;
    size_t file;
    const Definition *caller =
        sourcesFind(&program->sources, item->name, &file);
    if (caller == NULL) {
        return false;
    }
    for (const Token *t = caller->open; t < caller->close; t++) {
        for (size_t i = 0; i < course->numItems; i++) {
            if (&course->items[i] != item && isLost(record, i) &&
                tokenIs(t, course->items[i].name) && tokenIs(t + 1, "(")) {
                return true;
            }
        }
    }
    return false;
}

// One that rests on no other fault is best, since its fix may cure others.
static void chooseFirst(const Program *program, Record *record)
{
    const Item *first = NULL;
    for (size_t i = 0; i < record->course->numItems; i++) {
        const Item *item = &record->course->items[i];
        if (isLost(record, i) && item->file != NULL &&
            !callsLostFunction(program, record, item)) {
            first = item;
            break;
        }
        first = first == NULL && isLost(record, i) ? item : first;
    }
    if (first != NULL) {
        textAdd(&record->first, "%s", first->name);
    }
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

static void judge(const Program *program, Record *record)
{
    const Course *course = record->course;
    const StrBuf *obstacle = findObstacle(program, &record->first);
    for (size_t i = 0; i < course->numItems; i++) {
        Mark *mark = &record->marks[i];
        if (course->items[i].file != NULL) {
            judgeFunction(program, &course->items[i], mark);
        } else if (obstacle != NULL) {
            // A reason that is about one part does not say what that does to
            // the game.
            bool isPart = record->first.length > 0 && hasAnyCode(program);
            StrBuf reason = {0};
            strbufPrintf(&reason, "%s%s",
                         isPart ? "The game cannot be built: " : "",
                         obstacle->data);
            fail(mark, &reason);
            strbufFree(&reason);
            strbufFree(&record->script);
        }
        if (program->isLaterSpelling) {
            spellingSwapMessage(course, &mark->reason);
            spellingSwapMessage(course, &mark->advice);
        }
    }
    if (!hasAnyCode(program)) {
        strbufFree(&record->first);
    } else if (record->first.length == 0) {
        chooseFirst(program, record);
    }
}

static void addRemarks(Program *program, Record *record)
{
    const Compiler *compiler = program->suite->compiler;
    textAdd(&record->compiler, "%s", compiler->name.data);
    if (!compiler->sanitized) {
        textAdd(&record->notes, "%s", NO_SANITIZERS);
    }
    for (size_t file = 0; file < record->course->numFiles; file++) {
        char *rest = program->logs[file].data;
        const char *line;
        for (int i = 0; rest != NULL && i < MAX_WARNING_LINES &&
                        (line = textCutLine(&rest)) != NULL;
             i++) {
            textAdd(&record->warnings, "%.*s", MAX_WARNING_BYTES, line);
        }
    }
}

// One small mistake may have cost many marks, which a teacher may want to mend.
static void addAttention(const Program *program, char *const trouble[],
                         Record *record)
{
    if (program->metLimit || (hasAnyCode(program) && !program->isLinked)) {
        textAdd(&record->attention, "The code could not be built, for an "
                                    "unusual reason. Read the report.");
        return;
    }
    for (size_t file = 0; file < record->course->numFiles; file++) {
        bool wasThere = trouble[file] == NULL || trouble[file][0] == '\0';
        if (wasThere && program->trouble[file].length > 0 &&
            file != sourcesFindHome(&program->sources, "main")) {
            textAdd(&record->attention,
                    "%s does not compile, so all its functions got 0.",
                    record->course->files[file]);
        }
    }
}

bool markSubmission(const Suite *suite, const char *files,
                    char *const trouble[], const char *work, Record *record,
                    Error *error)
{
    record->course = suite->course;
    Program program = {.suite = suite, .folder = work};
    for (size_t file = 0; file < suite->course->numFiles; file++) {
        strbufAppend(&program.trouble[file],
                     trouble[file] ? trouble[file] : "");
    }
    bool ok = stageFiles(&program, files, record, error) &&
              programCompile(&program, error) &&
              (!hasAnyCode(&program) || programLink(&program, error)) &&
              (!program.isLinked || verdictsCollect(work, record, error));
    if (ok) {
        judge(&program, record);
        addRemarks(&program, record);
        addAttention(&program, trouble, record);
    }
    programFree(&program);
    folderRemove(work);
    return ok;
}
