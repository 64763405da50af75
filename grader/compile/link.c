// Links a submission with the suite, and finds the names that it lacks.
#include <ctype.h>
#include <string.h>

#include "grader/compile/compile.h"

// What an object file has before each name of C's.
#ifdef __APPLE__
#define SYMBOL_PREFIX "_"
#else
#define SYMBOL_PREFIX ""
#endif

// Links the program with a stub for each of the names but `except`. A stub
// fails the function that calls it, and gives way to a real definition.
static Built linkWith(const Program *program, const List *stubs,
                      const char *except)
{
    const Suite *suite = program->suite;
    StrBuf text = {0};
    strbufAppend(&text, "void suiteMissing(const char *);\n");
    for (char **name = stubs->items; name != NULL && *name != NULL; name++) {
        if (*name != except) {
            strbufPrintf(&text,
                         "__attribute__((weak)) void %s(void) "
                         "{ suiteMissing(\"",
                         *name);
            rewriteUndo(*name, &text);
            strbufAppend(&text, "\"); }\n");
        }
    }
    const char *source = PATH("%s/stubs.c", program->folder);
    bool written = fileWrite(source, &text, program->error);
    strbufFree(&text);
    if (!written) {
        return TOOL_FAILED;
    }
    List arguments = listOf(suite->compiler->watching, "-o",
                            PATH("%s/suite", program->folder),
                            stubs->count > 0 ? source : NULL, NULL);
    for (size_t file = 0; file < MAX_COURSE_FILES; file++) {
        if (program->isCompiled[file]) {
            listPrintf(&arguments, "%s/%zu.o", program->folder, file);
        }
    }
    listAdd(&arguments, suite->object.text);
    listAddWords(&arguments, "-std=c99 -w -fno-builtin -lm -ldl");
    return compilerRun(suite->compiler, NULL, arguments, NULL, program->error);
}

// Adds the names that this command of nm's lists, but not the known ones, or
// the compiler's own, such as __asan_init.
static bool listNames(const Program *program, List command, const List *known,
                      List *names)
{
    Exit exit = {0};
    bool ok = processRun(command, &(Launch){.scratch = program->folder}, &exit,
                         program->error) &&
              (exit.status == 0 || errorSet(program->error, "nm failed"));
    for (char *rest = exit.output.data, *name;
         ok && (name = textCutLine(&rest));) {
        name[strcspn(name, " ")] = '\0';
        name += strspn(name, SYMBOL_PREFIX) > 0;
        bool isReserved = name[0] == '_' &&
                          (name[1] == '_' || isupper((unsigned char)name[1]));
        if (!isReserved && !listHas(known, name) && !listHas(names, name)) {
            listAdd(names, name);
        }
    }
    exitFree(&exit);
    return ok;
}

// A name is missing if the program links with a stub for every name that the
// student uses, and does not once that one's stub is taken away. The suite
// links by itself, so the names that it defines or uses need no trial.
static Built linkWithoutMissing(Program *program)
{
    List known = {0};
    List used = {0};
    List missing = {0};
    size_t ends[MAX_COURSE_FILES]; // of the names that each file adds
    bool ok = listNames(program,
                        listOf("nm -P -g", program->suite->object.text, NULL),
                        &(List){0}, &known);
    for (size_t file = 0; file < MAX_COURSE_FILES; file++) {
        if (ok && program->isCompiled[file]) {
            const char *object = PATH("%s/%zu.o", program->folder, file);
            ok = listNames(program, listOf("nm -P -u", object, NULL), &known,
                           &used);
        }
        ends[file] = used.count;
    }
    Built built = ok ? linkWith(program, &used, NULL) : TOOL_FAILED;
    for (size_t i = 0, file = 0; built == BUILT && i < used.count; i++) {
        built = linkWith(program, &used, used.items[i]);
        while (i >= ends[file]) {
            file++;
        }
        StrBuf *obstacle = &program->obstacles[file];
        if (built == REFUSED && obstacle->length == 0) {
            strbufPrintf(obstacle, "%s uses ",
                         program->suite->course->files[file]);
            rewriteUndo(used.items[i], obstacle);
            strbufAppend(obstacle, ", which is missing or does not compile.");
        }
        if (built == REFUSED) {
            listAdd(&missing, used.items[i]);
            built = BUILT;
        }
    }
    built = built == BUILT ? linkWith(program, &missing, NULL) : built;
    listFree(&known);
    listFree(&used);
    listFree(&missing);
    return built;
}

bool programLink(Program *program)
{
    Built built = linkWith(program, &(List){0}, NULL);
    if (built == REFUSED || built == TOO_COSTLY) {
        // If the suite does not link without the student, the fault is ours.
        const Program alone = {.suite = program->suite,
                               .folder = program->folder,
                               .error = program->error};
        built = linkWith(&alone, &(List){0}, NULL) == BUILT
                    ? linkWithoutMissing(program)
                    : TOOL_FAILED;
    }
    program->isLinked = built == BUILT;
    return built != TOOL_FAILED;
}
