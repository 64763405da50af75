#include "grader/compile/compile.h"

#include <string.h>

// A file with more faulty parts than this is given up as a whole.
enum { MAX_LEFT_OUT = 40 };

// Newer compilers refuse what the course's only warned of.
#define LENIENT                                                                \
    "-fcommon -Wno-error=implicit-int -Wno-error=int-conversion "              \
    "-Wno-error=implicit-function-declaration -Wno-error=return-type "         \
    "-Wno-error=incompatible-pointer-types "

// A compiler that does not know one of these accepts it in silence.
#define QUIET                                                                  \
    LENIENT "-w -Wno-return-mismatch -Wno-declaration-missing-parameter-type " \
            "-Wno-incompatible-function-pointer-types "

// One of the student's files, while it is being built.
typedef struct {
    Program *program;
    size_t file;
    const char *name;
    Exit said; // in the compiler's latest run
    Error *error;
} Job;

// The flags are words with blanks between them.
static Built runCompiler(Job *job, const char *flags, const char *source)
{
    const Suite *suite = job->program->suite;
    List arguments =
        listOf("-iquote . -iquote " OUR_HEADERS " -idirafter " FREE_HEADERS,
               suite->course->standard, NULL);
    listAddWords(&arguments, flags);
    if (strstr(flags, "-E") != NULL) { // the preprocessor adds the hooks
        listAdd(&arguments, "-include");
        listPrintf(&arguments, "%s/harness/hooks.h", suite->home);
    }
    listAdd(&arguments, source);
    return compilerRun(suite->compiler, job->program->folder, arguments,
                       &job->said, job->error);
}

// Says that this part, or the file if that is NULL, does not compile. The
// compiler's words about the original are better, if there are any.
static void explain(const Job *job, const Definition *part, StrBuf *out)
{
    if (part != NULL && part->kind == DEFINES_FUNCTION) {
        strbufPrintf(out, "%.*s does not compile.", SPELL(part->name));
    } else {
        strbufPrintf(out, "%s does not compile.", job->name);
    }
    if (part != NULL && part->isUnpaired) {
        strbufPrintf(out,
                     " It starts at %s line %ld, and its { and } do not pair "
                     "up.",
                     job->name, part->name->line);
    } else if (part == NULL ||
               !diagnosticQuote(textOf(&job->program->logs[job->file]), part,
                                out)) {
        diagnosticQuote(job->said.log.data, NULL, out);
    }
}

// Gives up the whole file. Returns false if that was not the student's fault.
static bool giveUp(Job *job, Built built)
{
    StrBuf *trouble = &job->program->trouble[job->file];
    job->program->isCompiled[job->file] = false;
    if (built == TOO_COSTLY) {
        job->program->metLimit = true;
        strbufPrintf(trouble,
                     "%s does not compile: the compiler ran out of time or "
                     "memory on it.",
                     job->name);
    } else if (built == REFUSED) {
        explain(job, NULL, trouble);
    }
    return built != TOOL_FAILED;
}

// A student's copy of a supplied file repeats the course's types, prototypes
// and given functions, and ours are the ones that count. Returns whether the
// file has anything else that another file could use.
static bool leaveOutRepeats(const Job *job, Outline *outline)
{
    const Course *course = job->program->suite->course;
    bool hasMore = false;
    for (size_t i = 0; i < outline->count; i++) {
        Definition *theirs = &outline->definitions[i];
        bool mayRepeat =
            theirs->name->isName &&
            (startsWith(theirs->name->file, OWN_HEADERS) ||
             (job->file >= course->numFiles &&
              tokenIsIn(theirs->name, job->name))) &&
            !(theirs->open && sourcesFindItem(course, theirs->name));
        for (const Definition *ours = outline->definitions;
             mayRepeat && ours < theirs; ours++) {
            if (startsWith(ours->name->file, OUR_HEADERS) &&
                tokensAreEqual(ours->name, theirs->name) &&
                definitionIsTag(ours) == definitionIsTag(theirs)) {
                theirs->kind = DEFINES_NOTHING;
                theirs->isLeftOut = true;
            }
        }
        hasMore |= theirs->kind != DEFINES_NOTHING && !theirs->isStatic;
    }
    return hasMore;
}

// After an error the preprocessor still gives what it can, and that is used.
static bool readFile(Job *job)
{
    Program *program = job->program;
    const Course *course = program->suite->course;
    // The student should get the warnings of the course's own line.
    if (job->file < course->numFiles &&
        runCompiler(job, LENIENT "-Wall -S -o warnings.s", job->name) ==
            TOOL_FAILED) {
        return false;
    }
    strbufAppend(&program->logs[job->file], textOf(&job->said.log));
    Built built = runCompiler(job, QUIET "-E", job->name);
    if (built == REFUSED) {
        explain(job, NULL, &program->obstacles[job->file]);
        built =
            runCompiler(job, QUIET "-E -idirafter " SPARE_HEADERS, job->name);
    }
    if (built != BUILT && built != REFUSED) {
        return giveUp(job, built);
    }
    if (job->said.output.length == 0) {
        return errorSet(job->error, "the preprocessor made nothing of %s",
                        job->name);
    }
    StrBuf *text = &program->texts[job->file];
    strbufAppend(text, job->said.output.data);
    if (program->sources.isLaterSpelling) {
        spellingSwap(course, text);
    }
    Outline *outline = &program->sources.outlines[job->file];
    *outline = outlineMake(textOf(text));
    program->isCompiled[job->file] =
        leaveOutRepeats(job, outline) || job->file < course->numFiles;
    return true;
}

// Compiles the file as far as the end of its first `count` definitions.
static Built compileFirst(Job *job, size_t count)
{
    Path flags =
        pathOf(QUIET "%s -g1 -O0 -c", job->program->suite->compiler->watching);
    Path source = pathOf("%zu.i", job->file);
    StrBuf text = {0};
    rewriteFile(&job->program->sources, job->file, count, &text);
    bool written = fileWrite(PATH("%s/%s", job->program->folder, source.text),
                             &text, job->error);
    strbufFree(&text);
    return written ? runCompiler(job, flags.text, source.text) : TOOL_FAILED;
}

// Finds the fewest definitions that do not compile, by halving. So the
// compiler's exit status tells which is at fault, and its words play no part.
static Built findFault(Job *job, size_t *count)
{
    for (size_t least = 0; least < *count;) {
        size_t middle = least + (*count - least) / 2;
        Built built = compileFirst(job, middle);
        if (built == BUILT) {
            least = middle + 1;
        } else if (built == REFUSED) {
            *count = middle;
        } else {
            return built;
        }
    }
    return compileFirst(job, *count);
}

static bool compileFile(Job *job)
{
    Program *program = job->program;
    const Outline *outline = &program->sources.outlines[job->file];
    Built built;
    for (int left = MAX_LEFT_OUT;
         (built = compileFirst(job, outline->count)) == REFUSED; left--) {
        size_t count = outline->count;
        built = findFault(job, &count);
        if (built == BUILT || (built == REFUSED && count == 0)) {
            return false; // no code of the student's is to blame
        }
        Definition *part = &outline->definitions[count > 0 ? count - 1 : 0];
        if (built != REFUSED || left == 0 || part->isLeftOut) {
            break;
        }
        part->isLeftOut = true;
        explain(job, part, &part->error);
        if (part->kind != DEFINES_FUNCTION &&
            tokenIsIn(part->name, job->name) &&
            program->obstacles[job->file].length == 0) {
            strbufAppend(&program->obstacles[job->file], part->error.data);
        }
    }
    return built == BUILT || giveUp(job, built);
}

static bool doEachFile(Program *program, bool (*work)(Job *), Error *error)
{
    const char *const *files = program->suite->course->files;
    bool ok = true;
    for (size_t file = 0; ok && files[file] != NULL; file++) {
        Job job = {.program = program,
                   .file = file,
                   .name = files[file],
                   .error = error};
        ok = !program->isCompiled[file] || work(&job);
        exitFree(&job.said);
    }
    return ok;
}

// A name is rewritten by what the other files define, so all are read first.
bool programCompile(Program *program, Error *error)
{
    program->sources.course = program->suite->course;
    return doEachFile(program, readFile, error) &&
           doEachFile(program, compileFile, error);
}

void programFree(Program *program)
{
    for (size_t file = 0; file < MAX_COURSE_FILES; file++) {
        outlineFree(&program->sources.outlines[file]);
        strbufFree(&program->trouble[file]);
        strbufFree(&program->obstacles[file]);
        strbufFree(&program->texts[file]);
        strbufFree(&program->logs[file]);
    }
}

const Definition *programFind(const Program *program, const char *function,
                              StrBuf *reason)
{
    size_t file = sourcesFindHome(&program->sources, function);
    const Definition *found = sourcesFind(&program->sources, function, &file);
    if (file != NO_FILE && program->trouble[file].length > 0) {
        strbufAppend(reason, program->trouble[file].data);
    } else if (found != NULL && found->isLeftOut) {
        strbufAppend(reason, found->error.data);
    } else if (found != NULL && !found->isStatic) {
        return found;
    } else if (file != NO_FILE) {
        strbufPrintf(reason,
                     "%s does not define it. Check the spelling of its name "
                     "against the header.",
                     program->suite->course->files[file]);
        if (program->obstacles[file].length > 0) {
            strbufPrintf(reason, " If it is there, this may hide it: %s",
                         program->obstacles[file].data);
        }
    }
    return NULL;
}
