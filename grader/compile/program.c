#include "grader/compile/program.h"

#include <string.h>

#include "grader/compile/diagnostics.h"
#include "grader/compile/rewrite.h"
#include "grader/compile/spelling.h"
#include "grader/style.h"

// A file with more errors than this is given up as a whole.
enum { MAX_ATTEMPTS = 40 };

static const char *nameOf(const Program *program, size_t file)
{
    return program->suite->course->files[file];
}

// Says "WHAT does not compile. At main.c line 3 the compiler says: ...". The
// words about the original are better, if there are any.
static void explain(const Program *program, size_t file,
                    const Definition *function, Diagnostic cause, StrBuf *out)
{
    Diagnostic original;
    if (diagnosticFind(program->logs[file].data, function, &original) &&
        (function != NULL || original.line >= cause.line)) {
        cause = original;
    }
    if (function != NULL) {
        strbufPrintf(out, "%.*s", SPELL(function->name));
    } else {
        strbufAppend(out, nameOf(program, file));
    }
    StrBuf words = {0};
    strbufPrintf(&words, "%.*s", SPELL(&cause.message));
    strbufAppend(out, " does not compile. ");
    if (memchr(cause.file.text, '/', cause.file.length) == NULL) {
        strbufPrintf(out,
                     "At %.*s line %ld the compiler says: ", SPELL(&cause.file),
                     cause.line);
    } else {
        strbufAppend(out, "In a header that it includes, the compiler says: ");
    }
    rewriteUndo(words.data, out);
    diagnosticAddHint(&cause, out);
    const Token *unclosed = program->sources.outlines[file].unclosed;
    if (function == NULL && unclosed != NULL) {
        strbufPrintf(out, ". A } is missing in %.*s, which starts at line %ld.",
                     SPELL(unclosed), unclosed->line);
    }
    strbufFree(&words);
}

// Takes note of a failure, and gives up the function or the file that it is in.
// Returns false if it was not the student's fault.
static bool giveUp(Program *program, size_t file, Built built, const char *log,
                   bool wholeFile, Error *error)
{
    Diagnostic cause;
    if (built == TOOL_FAILED) {
        return false;
    }
    if (!diagnosticFind(log, NULL, &cause)) {
        if (built == REFUSED) {
            return compilerBlame(program->suite->compiler, log, error);
        }
        program->metLimit = true;
        strbufPrintf(&program->trouble[file],
                     "%s does not compile: the compiler ran out of time or "
                     "memory on it.",
                     nameOf(program, file));
        return true;
    }
    const Outline *outline = &program->sources.outlines[file];
    for (size_t i = 0; !wholeFile && i < outline->count; i++) {
        Definition *function = &outline->definitions[i];
        if (diagnosticIsIn(&cause, function) && function->omit != OMIT_ALL) {
            if (function->omit == OMIT_NOTHING) {
                explain(program, file, function, cause, &function->error);
            }
            function->omit = function->omit == OMIT_BODY ? OMIT_ALL : OMIT_BODY;
            return true;
        }
    }
    explain(program, file, NULL, cause, &program->trouble[file]);
    return true;
}

// This is for the warnings alone, which the student should get as they would
// from the course's own line. No mark depends on it.
static bool collectWarnings(Program *program, size_t file, Error *error)
{
    List arguments = {0};
    suiteAddCourseFlags(program->suite, &arguments);
    listAddWords(&arguments, "-Wall -S -o warnings.s");
    listAdd(&arguments, nameOf(program, file));
    return compilerRun(program->suite->compiler, program->folder, &arguments,
                       &program->logs[file], error) != TOOL_FAILED;
}

// If the log tells of a header that is not there, has that line include
// SPARE_HEADER instead, so that the mistake does not cost the whole file.
static bool replaceHeader(Program *program, size_t file, const char *log)
{
    Diagnostic cause;
    if (!diagnosticFind(log, NULL, &cause) || !diagnosticLacksHeader(&cause) ||
        !tokenIs(&cause.file, nameOf(program, file))) {
        return false;
    }
    Path path = pathOf("%s/%s", program->folder, nameOf(program, file));
    StrBuf code = {0};
    bool replaced = fileRead(path.text, &code, &(Error){0}) &&
                    styleReplaceInclude(&code, cause.line, SPARE_HEADER) &&
                    fileWrite(path.text, &code, &(Error){0});
    if (replaced && program->headerTrouble.length == 0) {
        explain(program, file, NULL, cause, &program->headerTrouble);
    }
    strbufFree(&code);
    return replaced;
}

static bool preprocess(Program *program, size_t file, Error *error)
{
    Path result = pathOf("%s/%zu.i", program->folder, file);
    StrBuf log = {0};
    StrBuf *text = &program->texts[file];
    Built built;
    int attempt = 0;
    do {
        List arguments = {0};
        suiteAddPreprocessing(program->suite, nameOf(program, file),
                              result.text, &arguments);
        built = compilerRun(program->suite->compiler, program->folder,
                            &arguments, &log, error);
    } while (built == REFUSED && ++attempt < MAX_ATTEMPTS &&
             replaceHeader(program, file, log.data));
    bool done = built == BUILT
                    ? fileRead(result.text, text, error)
                    : giveUp(program, file, built, log.data, true, error);
    if (done && built == BUILT) {
        if (program->isLaterSpelling) {
            spellingSwap(program->suite->course, text);
        }
        program->sources.outlines[file] = outlineMake(text->data);
    }
    strbufFree(&log);
    return done;
}

static Built compileRewritten(Program *program, size_t file, StrBuf *log,
                              Error *error)
{
    const Compiler *compiler = program->suite->compiler;
    Path source = pathOf("%s/%zu.i", program->folder, file);
    StrBuf text = {0};
    rewriteStudent(&program->sources, file, &text);
    bool written = fileWrite(source.text, &text, error);
    strbufFree(&text);
    if (!written) {
        return TOOL_FAILED;
    }
    List arguments = {0};
    suiteAddCourseFlags(program->suite, &arguments);
    listAddAll(&arguments, &compiler->watching);
    listAddWords(&arguments, "-w -g1 -O0 -c");
    listPrintf(&arguments, "%zu.i", file);
    return compilerRun(compiler, program->folder, &arguments, log, error);
}

static bool compileFile(Program *program, size_t file, Error *error)
{
    StrBuf log = {0};
    bool ok = true;
    for (int attempt = 1; ok && program->trouble[file].length == 0; attempt++) {
        Built built = compileRewritten(program, file, &log, error);
        if (built == BUILT) {
            break;
        }
        ok = giveUp(program, file, built, log.data,
                    attempt == MAX_ATTEMPTS || built == TOO_COSTLY, error);
    }
    strbufFree(&log);
    return ok;
}

// A name is rewritten by what the other files define, so all are read first.
bool programCompile(Program *program, Error *error)
{
    const Course *course = program->suite->course;
    program->sources.course = course;
    for (size_t file = 0; file < course->numFiles; file++) {
        if (program->trouble[file].length == 0 &&
            !(collectWarnings(program, file, error) &&
              preprocess(program, file, error))) {
            return false;
        }
    }
    for (size_t file = 0; file < course->numFiles; file++) {
        if (!compileFile(program, file, error)) {
            return false;
        }
    }
    return true;
}

void programFree(Program *program)
{
    for (size_t file = 0; file < MAX_COURSE_FILES; file++) {
        outlineFree(&program->sources.outlines[file]);
        strbufFree(&program->trouble[file]);
        strbufFree(&program->texts[file]);
        strbufFree(&program->logs[file]);
    }
    strbufFree(&program->headerTrouble);
    strbufFree(&program->linkTrouble);
}

const Definition *programFind(const Program *program, const char *function,
                              StrBuf *reason)
{
    size_t file = sourcesFindHome(&program->sources, function);
    const Definition *found = sourcesFind(&program->sources, function, &file);
    if (file != NO_FILE && program->trouble[file].length > 0) {
        strbufAppend(reason, program->trouble[file].data);
    } else if (found != NULL && found->omit != OMIT_NOTHING) {
        strbufAppend(reason, found->error.data);
    } else if (found != NULL && !found->isStatic) {
        return found;
    } else if (file != NO_FILE) {
        strbufPrintf(reason,
                     "%s does not define it. Check the spelling of its name "
                     "against the header.",
                     nameOf(program, file));
    }
    return NULL;
}
