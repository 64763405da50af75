// The second half of program.h: the link.
#include "grader/compile/diagnostics.h"
#include "grader/compile/program.h"
#include "grader/compile/rewrite.h"
#include "grader/compile/writer.h"

static void writeRow(const Program *program, const char *name,
                     bool hasReference, bool withStudent, StrBuf *declarations,
                     StrBuf *rows)
{
    StrBuf reason = {0};
    const Definition *found =
        withStudent ? programFind(program, name, &reason) : NULL;
    strbufFree(&reason);
    strbufPrintf(declarations,
                 "void " STUDENT_PREFIX "_%s(void), " REFERENCE_PREFIX
                 "_%s(void);\n",
                 name, name);
    strbufPrintf(rows, "{\"%s\", %s%s, %s%s, %d},\n", name,
                 found ? STUDENT_PREFIX "_" : "0", found ? name : "",
                 hasReference ? REFERENCE_PREFIX "_" : "0",
                 hasReference ? name : "", found && definitionIsEmpty(found));
}

// Writes the table of harness/functions.h, and a stub for each missing helper,
// so that it costs only the functions that call it.
static bool writeTable(const Program *program, const List *missing,
                       bool withStudent, const char *path, Error *error)
{
    const Course *course = program->suite->course;
    StrBuf text = {0};
    StrBuf rows = {0};
    strbufAppend(&text, "#include \"functions.h\"\n"
                        "void suiteMissing(const char *);\n");
    for (size_t i = 0; i < course->numItems; i++) {
        if (course->items[i].file != NULL) {
            writeRow(program, course->items[i].name,
                     program->suite->hasReference, withStudent, &text, &rows);
        }
    }
    if (sourcesFindHome(&program->sources, "main") != NO_FILE) {
        writeRow(program, "main", false, withStudent, &text, &rows);
    }
    strbufPrintf(&text, "const SuiteFunction suiteFunctions[] = {\n%s{0}};\n",
                 rows.data);
    strbufPrintf(&text, "const int suiteLaterSpelling = %d;\n",
                 program->isLaterSpelling);
    for (size_t i = 0; i < missing->count; i++) {
        strbufPrintf(&text, "void %s(void) { suiteMissing(\"",
                     missing->items[i]);
        rewriteUndo(missing->items[i], &text);
        strbufAppend(&text, "\"); }\n");
    }
    bool written = fileWrite(path, &text, error);
    strbufFree(&text);
    strbufFree(&rows);
    return written;
}

// It runs in our own folder, since the paths to cmocka may be relative.
static Built linkWith(const Program *program, const List *missing,
                      bool withStudent, StrBuf *log, Error *error)
{
    const Suite *suite = program->suite;
    Path table = pathOf("%s/table.c", program->folder);
    if (!writeTable(program, missing, withStudent, table.text, error)) {
        return TOOL_FAILED;
    }
    List arguments = {0};
    listAddAll(&arguments, &suite->compiler->watching);
    listAddAll(&arguments, &suite->compiler->linking);
    listAddWords(&arguments, "-std=c99 -w -fno-builtin");
    listPrintf(&arguments, "-I%s/harness", suite->home);
    listAdd(&arguments, table.text);
    for (size_t file = 0; file < suite->course->numFiles; file++) {
        if (withStudent && program->trouble[file].length == 0) {
            listPrintf(&arguments, "%s/%zu.o", program->folder, file);
        }
    }
    listAddAll(&arguments, &suite->objects);
    listAddAll(&arguments, &suite->compiler->cmockaLibraries);
    listAddWords(&arguments, "-lm -o");
    listPrintf(&arguments, "%s/suite", program->folder);
    return compilerRun(suite->compiler, NULL, &arguments, log, error);
}

// Whether the suite links without the student's code. If not, the fault is
// ours.
static bool linksAlone(const Program *program, Error *error)
{
    StrBuf log = {0};
    Built built = linkWith(program, &(List){0}, false, &log, error);
    if (built == REFUSED || built == TOO_COSTLY) {
        compilerBlame(program->suite->compiler, log.data, error);
    }
    strbufFree(&log);
    return built == BUILT;
}

bool programLink(Program *program, Error *error)
{
    StrBuf *trouble = &program->linkTrouble;
    List missing = {0};
    StrBuf log = {0};
    Built built = linkWith(program, &missing, true, &log, error);
    if (built == REFUSED || built == TOO_COSTLY) {
        diagnosticListUndefined(log.data, &missing);
        built = linksAlone(program, error)
                    ? linkWith(program, &missing, true, &log, error)
                    : TOOL_FAILED;
    }
    program->isLinked = built == BUILT;
    if (!sourcesFindClash(&program->sources, trouble) && missing.count > 0) {
        strbufAppend(trouble, "The game cannot be built: it uses ");
        rewriteUndo(missing.items[0], trouble);
        strbufAppend(trouble, ", which none of the files defines.");
    } else if (trouble->length == 0 && !program->isLinked) {
        strbufAppend(trouble,
                     "The files compile, but cannot be built into one program. "
                     "Look for a global variable that is defined in two files, "
                     "or is very large.");
    }
    listFree(&missing);
    strbufFree(&log);
    return built != TOOL_FAILED;
}
