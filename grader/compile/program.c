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

static const char *nameOf(const Program *program, size_t file)
{
    return program->suite->course->files[file];
}

// The flags are words with blanks between them.
static Built runCompiler(Program *program, const char *flags,
                         const char *source)
{
    const Suite *suite = program->suite;
    List arguments =
        listOf("-iquote . -iquote " OUR_HEADERS " -idirafter " FREE_HEADERS,
               suite->course->standard, NULL);
    listAddWords(&arguments, flags);
    if (strstr(flags, "-E") != NULL) { // the preprocessor adds the hooks
        listAdd(&arguments, "-include");
        listPrintf(&arguments, "%s/harness/hooks.h", suite->home);
    }
    listAdd(&arguments, source);
    return compilerRun(suite->compiler, program->folder, arguments,
                       &program->said, program->error);
}

// Says that this part, or the file if that is NULL, does not compile. The
// compiler's words about the original are better, if there are any.
static void explain(const Program *program, size_t file, const Definition *part,
                    StrBuf *out)
{
    const char *name = nameOf(program, file);
    if (part != NULL && part->kind == DEFINES_FUNCTION) {
        strbufPrintf(out, "%.*s does not compile.", SPELL(part->name));
    } else {
        strbufPrintf(out, "%s does not compile.", name);
    }
    if (part != NULL && part->isUnpaired) {
        strbufPrintf(out,
                     " It starts at %s line %ld, and its { and } do not pair "
                     "up.",
                     name, part->name->line);
    } else if (part == NULL ||
               !diagnosticQuote(textOf(&program->logs[file]), part, out)) {
        diagnosticQuote(program->said.log.data, NULL, out);
    }
}

// Gives up the whole file. Returns false if that was not the student's fault.
static bool giveUp(Program *program, size_t file, Built built)
{
    StrBuf *trouble = &program->trouble[file];
    program->isCompiled[file] = false;
    if (built == TOO_COSTLY) {
        program->metLimit = true;
        strbufPrintf(trouble,
                     "%s does not compile: the compiler ran out of time or "
                     "memory on it.",
                     nameOf(program, file));
    } else if (built == REFUSED) {
        explain(program, file, NULL, trouble);
    }
    return built != TOOL_FAILED;
}

// A student's copy of a supplied file repeats the course's types, prototypes
// and given functions, and ours are the ones that count. Returns whether the
// file has anything else that another file could use.
static bool leaveOutRepeats(const Program *program, size_t file,
                            Outline *outline)
{
    const Course *course = program->suite->course;
    bool hasMore = false;
    for (size_t i = 0; i < outline->count; i++) {
        Definition *theirs = &outline->definitions[i];
        bool mayRepeat =
            theirs->name->isName &&
            (startsWith(theirs->name->file, OWN_HEADERS) ||
             (file >= course->numFiles &&
              tokenIsIn(theirs->name, nameOf(program, file)))) &&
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
static bool readFile(Program *program, size_t file)
{
    const Course *course = program->suite->course;
    const char *name = course->files[file];
    // The student should get the warnings of the course's own line.
    if (file < course->numFiles) {
        if (runCompiler(program, LENIENT "-Wall -S -o warnings.s", name) ==
            TOOL_FAILED) {
            return false;
        }
        strbufAppend(&program->logs[file], program->said.log.data);
    }
    Built built = runCompiler(program, QUIET "-E", name);
    if (built == REFUSED) {
        explain(program, file, NULL, &program->obstacles[file]);
        built =
            runCompiler(program, QUIET "-E -idirafter " SPARE_HEADERS, name);
    }
    if (built != BUILT && built != REFUSED) {
        return giveUp(program, file, built);
    }
    if (program->said.output.length == 0) {
        return errorSet(program->error, "the preprocessor made nothing of %s",
                        name);
    }
    StrBuf *text = &program->texts[file];
    strbufAppend(text, program->said.output.data);
    if (program->sources.isLaterSpelling) {
        spellingSwap(course, text);
    }
    Outline *outline = &program->sources.outlines[file];
    *outline = outlineMake(textOf(text));
    program->isCompiled[file] =
        leaveOutRepeats(program, file, outline) || file < course->numFiles;
    return true;
}

// Compiles the file as far as the end of its first `count` definitions.
static Built compileFirst(Program *program, size_t file, size_t count)
{
    const char *flags =
        PATH(QUIET "%s -g1 -O0 -c", program->suite->compiler->watching);
    const char *path = PATH("%s/%zu.i", program->folder, file);
    StrBuf text = {0};
    rewriteFile(&program->sources, file, count, &text);
    bool written = fileWrite(path, &text, program->error);
    strbufFree(&text);
    return written ? runCompiler(program, flags, PATH("%zu.i", file))
                   : TOOL_FAILED;
}

// Finds the fewest definitions that do not compile, by halving. So the
// compiler's exit status tells which is at fault, and its words play no part.
static Built findFault(Program *program, size_t file, size_t *count)
{
    for (size_t least = 0; least < *count;) {
        size_t middle = least + (*count - least) / 2;
        Built built = compileFirst(program, file, middle);
        if (built == BUILT) {
            least = middle + 1;
        } else if (built == REFUSED) {
            *count = middle;
        } else {
            return built;
        }
    }
    return compileFirst(program, file, *count);
}

static bool compileFile(Program *program, size_t file)
{
    const Outline *outline = &program->sources.outlines[file];
    Built built;
    for (int left = MAX_LEFT_OUT;
         (built = compileFirst(program, file, outline->count)) == REFUSED;
         left--) {
        size_t count = outline->count;
        built = findFault(program, file, &count);
        if (built == BUILT || (built == REFUSED && count == 0)) {
            return false; // no code of the student's is to blame
        }
        Definition *part = &outline->definitions[count > 0 ? count - 1 : 0];
        if (built != REFUSED || left == 0 || part->isLeftOut) {
            break;
        }
        part->isLeftOut = true;
        explain(program, file, part, &part->error);
        if (part->kind != DEFINES_FUNCTION &&
            tokenIsIn(part->name, nameOf(program, file)) &&
            program->obstacles[file].length == 0) {
            strbufAppend(&program->obstacles[file], part->error.data);
        }
    }
    return built == BUILT || giveUp(program, file, built);
}

// A name is rewritten by what the other files define, so all are read first.
bool programCompile(Program *program)
{
    program->sources.course = program->suite->course;
    bool ok = true;
    for (size_t file = 0; ok && file < MAX_COURSE_FILES; file++) {
        ok = !program->isCompiled[file] || readFile(program, file);
    }
    for (size_t file = 0; ok && file < MAX_COURSE_FILES; file++) {
        ok = !program->isCompiled[file] || compileFile(program, file);
    }
    exitFree(&program->said);
    return ok;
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
                     nameOf(program, file));
        if (program->obstacles[file].length > 0) {
            strbufPrintf(reason, " If it is there, this may hide it: %s",
                         program->obstacles[file].data);
        }
    }
    return NULL;
}
