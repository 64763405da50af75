#include "grader/compile/compile.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/os/files.h"

// Adds the paths of a folder's files that end so. It need not exist.
static void addFiles(const Suite *suite, const char *part, const char *folder,
                     const char *ending, List *paths)
{
    Path path = pathOf("%s/%s/%s", suite->home, part, folder);
    List names = {0};
    folderList(path.text, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i][0] != '.' && textHasEnding(names.items[i], ending)) {
            listPrintf(paths, "%s/%s", path.text, names.items[i]);
        }
    }
    listFree(&names);
}

// Adds all that the suite is built from, but the harness and our answer.
static void addSources(const Suite *suite, const char *ending, List *paths)
{
    static const char *const folders[] = {"checks", "headers", "given"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        addFiles(suite, suite->course->name, folders[i], ending, paths);
    }
    listPrintf(paths, "%s/../common/base/course_rand%s", suite->home, ending);
}

// The prototype must start on the line of its name, and name its parameters.
static void addForwarder(const Token *name, StrBuf *out)
{
    const Token *start = name;
    while (start[-1].line == name->line) {
        start--;
    }
    const Token *close = tokenCloser(name + 1);
    strbufPrintf(out, "__attribute__((weak)) %.*s { return SUITE_CALL(%.*s, ",
                 (int)(close->text + 1 - start->text), start->text,
                 SPELL(name));
    for (const Token *t = name + 2; t < close; t++) {
        if (tokenIs(t, ",") || (t->isName && !tokenIs(t, "void") &&
                                tokenIsOneOf(t + 1, ", ) ["))) {
            strbufPrintf(out, "%.*s", SPELL(t));
        }
    }
    strbufAppend(out, "); }\n");
}

// Lists the checks, and has foo mean our reference_foo from here on.
static void addChecks(const Course *course, bool hasReference, StrBuf *out)
{
    StrBuf rows = {0};
    for (const Item *item = course->items; item->file != NULL; item++) {
        const char *name = item->name;
        strbufPrintf(
            out,
            "void suiteCheck_%s(void);\n__typeof__(%s) " REFERENCE_PREFIX
            "_%s;\n#define %s " REFERENCE_PREFIX "_%s\n",
            name, name, name, name, name);
        strbufPrintf(&rows, "{\"%s\", suiteCheck_%s, %s, (SuiteCode)%s},\n",
                     name, name, item->optional ? "CHALLENGE" : "REQUIRED",
                     hasReference ? name : "0");
    }
    strbufPrintf(out,
                 "void suiteCheck_game(void);\nCheck suiteChecks[] = "
                 "{\n%s{\"game\", suiteCheck_game, WHOLE_GAME}};\n",
                 rows.data);
    strbufFree(&rows);
}

// Adds the C that gives the harness the course's table, our answer, and each
// function as one that calls the student's or ours. A course's checks may
// define one of those themselves, to watch it.
static bool writeTable(const Suite *suite, StrBuf *out, Error *error)
{
    const Course *course = suite->course;
    List headers = {0};
    List references = {0};
    addFiles(suite, course->name, "headers", ".h", &headers);
    addFiles(suite, course->name, "reference", ".c", &references);
    bool ok = true;
    StrBuf text = {0};
    strbufAppend(&text, ";\n"); // so that every prototype has a line before it
    strbufAppend(out, "#include \"grader/harness/harness.h\"\n");
    for (size_t i = 0; ok && i < headers.count; i++) {
        strbufPrintf(out, "#include \"%s\"\n",
                     strrchr(headers.items[i], '/') + 1);
        ok = fileRead(headers.items[i], &text, error);
    }
    Token *tokens = tokensCut(text.data);
    for (const Token *t = tokens; t->length > 0; t++) {
        if (sourcesFindItem(course, t) != NULL && tokenIs(t + 1, "(")) {
            addForwarder(t, out);
        }
    }
    free(tokens);
    strbufFree(&text);
    strbufAppend(out, "const char *const suiteFiles[] = {");
    for (size_t i = 0; course->files[i] != NULL; i++) {
        strbufPrintf(out, "\"%s\", ", course->files[i]);
    }
    strbufAppend(out, "0};\n");
    addChecks(course, references.count > 0, out);
    // Our answer uses the harness's malloc, as a student's does. The
    // fingerprint takes its files' times and not their text, which may have
    // been hidden since the suite was built.
    strbufAppend(out,
                 "#undef SUITE_ITSELF\n#include \"grader/harness/hooks.h\"\n");
    for (size_t i = 0; i < references.count; i++) {
        strbufPrintf(out, "#include \"../reference%s\" // %lld\n",
                     strrchr(references.items[i], '/'),
                     fileModified(references.items[i]));
    }
    listFree(&headers);
    listFree(&references);
    return ok;
}

// A hash (FNV-1a) of the sources, the compiler and its flags.
static bool findFingerprint(const Suite *suite, const StrBuf *table,
                            uint64_t *hash, Error *error)
{
    const Compiler *compiler = suite->compiler;
    List files = {0};
    addFiles(suite, "harness", ".", ".c", &files);
    addFiles(suite, "harness", ".", ".h", &files);
    addSources(suite, ".c", &files);
    addSources(suite, ".h", &files);
    listPrintf(&files, "%s/../common/base/macros.h", suite->home);
    StrBuf all = {0};
    bool found = true;
    for (size_t i = 0; found && i < files.count; i++) {
        found = fileRead(files.items[i], &all, error);
    }
    strbufPrintf(&all, "%s %s%s%s", compiler->command, compiler->watching,
                 compiler->name.text, table->data);
    *hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < all.length; i++) {
        *hash = (*hash ^ (unsigned char)all.data[i]) * UINT64_C(0x100000001B3);
    }
    strbufFree(&all);
    listFree(&files);
    return found;
}

// Writes one file that includes all of the harness, since a compiler takes
// longer to start than to compile one of its files.
static bool joinHarness(const Suite *suite, const char *path, Error *error)
{
    List files = {0};
    StrBuf text = {0};
    addFiles(suite, "harness", ".", ".c", &files);
    for (size_t i = 0; i < files.count; i++) {
        strbufPrintf(&text, "#include \"grader/harness%s\"\n",
                     strrchr(files.items[i], '/'));
    }
    const bool ok = fileWrite(path, &text, error);
    strbufFree(&text);
    listFree(&files);
    return ok;
}

// It has no line numbers, so a line in a crash is always the student's. It
// takes its name only when it is whole, as another run may be looking for it.
static bool build(const Suite *suite, const StrBuf *table, Error *error)
{
    const Compiler *compiler = suite->compiler;
    const char *source = PATH("%s/course.c", compiler->scratch);
    const char *harness = PATH("%s/harness.c", compiler->scratch);
    const char *draft = PATH("%s.%ld", suite->object.text, (long)getpid());
    if (!fileWrite(source, table, error) ||
        !joinHarness(suite, harness, error)) {
        return false;
    }
    List arguments =
        listOf("-std=c99 -D_GNU_SOURCE -nostdlib -r -o", draft, NULL);
    listAddWords(&arguments, compiler->sanitized ? "-DSUITE_SANITIZED" : "");
    listPrintf(&arguments, "-I%s/..", suite->home);
    listPrintf(&arguments, "-I%s/%s/headers", suite->home, suite->course->name);
    listAdd(&arguments, harness);
    addSources(suite, ".c", &arguments);
    listAdd(&arguments, source);
    return compilerRun(compiler, NULL, arguments, NULL, error) == BUILT &&
           folderRename(draft, suite->object.text, error);
}

bool suiteOpen(Suite *suite, const char *store, Error *error)
{
    const Course *course = suite->course;
    if (!pathIsFolder(PATH("%s/%s/checks", suite->home, course->name))) {
        return errorSet(error, "the checks for %s are not in %s", course->title,
                        suite->home);
    }
    StrBuf table = {0};
    uint64_t hash = 0;
    bool ok = writeTable(suite, &table, error) &&
              findFingerprint(suite, &table, &hash, error);
    suite->object = pathOf("%s/%s-%016" PRIx64 ".o", store, course->name, hash);
    ok = ok && (pathExists(suite->object.text) ||
                (folderMake(store, error) && build(suite, &table, error)));
    strbufFree(&table);
    return ok;
}
