#include "grader/compile/suite.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/os/files.h"
#include "grader/compile/rewrite.h"
#include "grader/process.h"

typedef struct {
    const Suite *suite;
    List sources;
    size_t numChecks; // they come first, then the supplied files, then ours
    size_t numOthers; // all but ours
    Path folder;
} Plan;

void suiteAddCourseFlags(const Suite *suite, List *arguments)
{
    listAdd(arguments, suite->course->standard);
    listAddAll(arguments, &suite->compiler->lenient);
}

void suiteAddPreprocessing(const Suite *suite, const char *source,
                           const char *result, List *arguments)
{
    suiteAddCourseFlags(suite, arguments);
    listAddWords(arguments, "-w -E -include");
    listPrintf(arguments, "%s/harness/hooks.h", suite->home);
    listAdd(arguments, source);
    listAdd(arguments, "-o");
    listAdd(arguments, result);
}

// Adds the paths of a folder's files that end so. It need not exist.
static void addFiles(const Suite *suite, const char *part, const char *folder,
                     const char *ending, List *paths)
{
    Path path = pathOf("%s/%s/%s", suite->home, part, folder);
    List names = {0};
    folderList(path.text, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++) {
        const char *dot = strrchr(names.items[i], '.');
        if (names.items[i][0] != '.' && dot && strcmp(dot, ending) == 0) {
            listPrintf(paths, "%s/%s", path.text, names.items[i]);
        }
    }
    listFree(&names);
}

static Plan makePlan(const Suite *suite, const char *ending)
{
    const char *course = suite->course->name;
    Plan plan = {.suite = suite};
    addFiles(suite, "harness", ".", ending, &plan.sources);
    addFiles(suite, course, "checks", ending, &plan.sources);
    addFiles(suite, course, "headers", ending, &plan.sources);
    listPrintf(&plan.sources, "%s/../common/base/course_rand%s", suite->home,
               ending);
    plan.numChecks = plan.sources.count;
    addFiles(suite, course, "given", ending, &plan.sources);
    plan.numOthers = plan.sources.count;
    addFiles(suite, course, "reference", ending, &plan.sources);
    return plan;
}

// A hash (FNV-1a) of all that the suite is built from.
static bool findFingerprint(const Plan *plan, uint64_t *hash, Error *error)
{
    const Compiler *compiler = plan->suite->compiler;
    Plan headers = makePlan(plan->suite, ".h");
    listPrintf(&headers.sources, "%s/../common/base/macros.h",
               plan->suite->home);
    StrBuf all = {0};
    for (size_t i = 0; i < plan->sources.count; i++) {
        const char *source = plan->sources.items[i];
        if (i < plan->numOthers) {
            listAdd(&headers.sources, source);
        } else { // our answer may have been hidden since the suite was built
            strbufPrintf(&all, "%lld ", fileModified(source));
        }
    }
    bool found = true;
    for (size_t i = 0; found && i < headers.sources.count; i++) {
        found = fileRead(headers.sources.items[i], &all, error);
    }
    const List *flags[] = {&compiler->command, &compiler->watching,
                           &compiler->cmockaFlags, &compiler->cmockaLibraries};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        for (size_t word = 0; word < flags[i]->count; word++) {
            strbufPrintf(&all, "%s ", flags[i]->items[word]);
        }
    }
    strbufAppend(&all, compiler->name.data);
    *hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < all.length; i++) {
        *hash = (*hash ^ (unsigned char)all.data[i]) * UINT64_C(0x100000001B3);
    }
    strbufFree(&all);
    listFree(&headers.sources);
    return found;
}

static void addIncludes(const Suite *suite, List *arguments)
{
    listPrintf(arguments, "-I%s/..", suite->home);
    listPrintf(arguments, "-I%s/%s/headers", suite->home, suite->course->name);
}

static bool renameReference(const Suite *suite, const char *source,
                            const char *result, Error *error)
{
    List arguments = {0};
    addIncludes(suite, &arguments);
    suiteAddPreprocessing(suite, source, result, &arguments);
    StrBuf text = {0};
    StrBuf renamed = {0};
    bool done = compilerRunOurs(suite->compiler, &arguments, error) &&
                fileRead(result, &text, error);
    if (done) {
        Sources sources = {suite->course, {outlineMake(text.data)}};
        rewriteReference(&sources, 0, &renamed);
        outlineFree(&sources.outlines[0]);
        done = fileWrite(result, &renamed, error);
    }
    strbufFree(&text);
    strbufFree(&renamed);
    return done;
}

// None of this has line numbers, so a line in a crash is always the student's.
static bool compileOne(size_t job, void *context)
{
    const Plan *plan = context;
    const Suite *suite = plan->suite;
    const char *source = plan->sources.items[job];
    Path renamed = pathOf("%s/%zu.i", plan->folder.text, job);
    Error error = {0};
    List arguments = {0};
    addIncludes(suite, &arguments);
    if (job < plan->numChecks) {
        listAddWords(&arguments, "-std=c99 -D_GNU_SOURCE");
        listAddWords(&arguments,
                     suite->compiler->sanitized ? "-DSUITE_SANITIZED" : "");
        listAddAll(&arguments, &suite->compiler->cmockaFlags);
    } else {
        suiteAddCourseFlags(suite, &arguments);
    }
    bool isReference = job >= plan->numOthers;
    listAdd(&arguments, isReference ? renamed.text : source);
    listAddWords(&arguments, "-c -o");
    listPrintf(&arguments, "%s/%zu.o", plan->folder.text, job);
    bool built = (!isReference ||
                  renameReference(suite, source, renamed.text, &error)) &&
                 compilerRunOurs(suite->compiler, &arguments, &error);
    listFree(&arguments);
    remove(renamed.text);
    if (!built && !processIsInterrupted()) {
        errorPrint("grade", &error);
    }
    return built;
}

// It takes its name only when it is whole. Another run may get there first.
static bool build(Plan *plan, const char *store, const char *folder,
                  size_t cores, Error *error)
{
    Path prefix = pathOf("%s/unfinished.", store);
    Path draft;
    if (!folderMake(store, error) ||
        !folderMakeUnique(prefix.text, &draft, error)) {
        return false;
    }
    plan->folder = pathOf("%s/suite", draft.text);
    const Jobs jobs = {plan->sources.count, cores, compileOne, NULL, plan};
    bool built = folderMake(plan->folder.text, error) &&
                 (processRunJobs(&jobs) ||
                  errorSet(error, "the checks for %s could not be built",
                           plan->suite->course->title)) &&
                 (folderRename(plan->folder.text, folder, error) ||
                  pathIsFolder(folder));
    folderRemove(draft.text);
    return built;
}

bool suiteOpen(Suite *suite, const char *store, size_t cores, Error *error)
{
    const Course *course = suite->course;
    Path checks = pathOf("%s/%s/checks", suite->home, course->name);
    if (!pathIsFolder(checks.text)) {
        return errorSet(error, "the checks for %s are not in %s", course->title,
                        suite->home);
    }
    Plan plan = makePlan(suite, ".c");
    uint64_t hash;
    bool ready = findFingerprint(&plan, &hash, error);
    Path folder = pathOf("%s/%s-%016" PRIx64, store, course->name, hash);
    ready = ready && (pathIsFolder(folder.text) ||
                      build(&plan, store, folder.text, cores, error));
    for (size_t i = 0; i < plan.sources.count; i++) {
        listPrintf(&suite->objects, "%s/%zu.o", folder.text, i);
    }
    suite->hasReference = plan.sources.count > plan.numOthers;
    listFree(&plan.sources);
    return ready;
}

void suiteClose(Suite *suite)
{
    listFree(&suite->objects);
}
