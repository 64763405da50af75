#include "grader/compile/suite.h"

#include <inttypes.h>
#include <string.h>

#include "common/os/files.h"
#include "grader/compile/rewrite.h"
#include "grader/compile/table.h"
#include "grader/process.h"

typedef struct {
    const Suite *suite;
    List sources;
    size_t numOthers; // the sources that come before our answer's
    StrBuf table;     // the text of one more source, which comes last
    Path folder;
} Plan;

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

// Adds all that the suite is built from, but our answer.
static void addSources(const Suite *suite, const char *ending, List *paths)
{
    static const char *const folders[] = {"checks", "headers", "given"};
    addFiles(suite, "harness", ".", ending, paths);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        addFiles(suite, suite->course->name, folders[i], ending, paths);
    }
    listPrintf(paths, "%s/../common/base/course_rand%s", suite->home, ending);
}

// A hash (FNV-1a) of the sources, the compiler and its flags.
static bool findFingerprint(const Plan *plan, uint64_t *hash, Error *error)
{
    const Compiler *compiler = plan->suite->compiler;
    List files = {0};
    addSources(plan->suite, ".c", &files);
    addSources(plan->suite, ".h", &files);
    listPrintf(&files, "%s/../common/base/macros.h", plan->suite->home);
    StrBuf all = {0};
    bool found = true;
    for (size_t i = 0; found && i < files.count; i++) {
        found = fileRead(files.items[i], &all, error);
    }
    // Our answer may have been hidden since the suite was built.
    for (size_t i = plan->numOthers; i < plan->sources.count; i++) {
        strbufPrintf(&all, "%lld ", fileModified(plan->sources.items[i]));
    }
    const List *flags[] = {&compiler->command, &compiler->cmockaFlags};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        for (size_t word = 0; word < flags[i]->count; word++) {
            strbufPrintf(&all, "%s ", flags[i]->items[word]);
        }
    }
    strbufPrintf(&all, "%s%s", compiler->watching, compiler->name.data);
    strbufAppend(&all, plan->table.data);
    *hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < all.length; i++) {
        *hash = (*hash ^ (unsigned char)all.data[i]) * UINT64_C(0x100000001B3);
    }
    strbufFree(&all);
    listFree(&files);
    return found;
}

// None of this has line numbers, so a line in a crash is always the student's.
static bool compileOne(size_t job, void *context)
{
    const Plan *plan = context;
    const Suite *suite = plan->suite;
    const Course *course = suite->course;
    List arguments = {0};
    listAddWords(&arguments, "-std=c99 -D_GNU_SOURCE");
    listAddWords(&arguments,
                 suite->compiler->sanitized ? "-DSUITE_SANITIZED" : "");
    listAddAll(&arguments, &suite->compiler->cmockaFlags);
    listPrintf(&arguments, "-I%s/..", suite->home);
    listPrintf(&arguments, "-I%s/%s/headers", suite->home, course->name);
    Path table = pathOf("%s/course.c", plan->folder.text);
    const bool isTable = job == plan->sources.count;
    if (job >= plan->numOthers && !isTable) {
        listAdd(&arguments, "-include");
        listPrintf(&arguments, "%s/harness/hooks.h", suite->home);
        for (const Item *item = course->items; item->file != NULL; item++) {
            listPrintf(&arguments, "-D%s=" REFERENCE_PREFIX "_%s", item->name,
                       item->name);
        }
    }
    listAdd(&arguments, isTable ? table.text : plan->sources.items[job]);
    listAddWords(&arguments, "-c -o");
    listPrintf(&arguments, "%s/%zu.o", plan->folder.text, job);
    Error error = {0};
    bool built = compilerRunOurs(suite->compiler, &arguments, &error);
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
    Path table = pathOf("%s/course.c", plan->folder.text);
    const Jobs jobs = {plan->sources.count + 1, cores, compileOne, NULL, plan};
    bool built = folderMake(plan->folder.text, error) &&
                 fileWrite(table.text, &plan->table, error) &&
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
    Plan plan = {.suite = suite};
    addSources(suite, ".c", &plan.sources);
    plan.numOthers = plan.sources.count;
    addFiles(suite, course->name, "reference", ".c", &plan.sources);
    List headers = {0};
    addFiles(suite, course->name, "headers", ".h", &headers);
    uint64_t hash = 0;
    bool ready = tableOfCourse(course, &headers, &plan.table, error) &&
                 findFingerprint(&plan, &hash, error);
    Path folder = pathOf("%s/%s-%016" PRIx64, store, course->name, hash);
    ready = ready && (pathIsFolder(folder.text) ||
                      build(&plan, store, folder.text, cores, error));
    for (size_t i = 0; i <= plan.sources.count; i++) {
        listPrintf(&suite->objects, "%s/%zu.o", folder.text, i);
    }
    suite->hasReference = plan.sources.count > plan.numOthers;
    listFree(&plan.sources);
    strbufFree(&plan.table);
    listFree(&headers);
    return ready;
}

void suiteClose(Suite *suite)
{
    listFree(&suite->objects);
}
