// The grader. `make grade` runs it, and docs/grading.md is its manual.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/input/options.h"
#include "grader/grade.h"

enum { MAX_CORES = 1024 };

enum {
    AS,
    RUBRIC,
    MARKS,
    UPDATE,
    CORES,
    COURSE,
    CHECK,
    STRICT,
    ONLY,
    PREPARE,
    PRINT_RUBRIC,
    OUT,
    SUITE,
    HOME,
    HELP
};

static const OptionSpec SPECS[] = {
    {AS, "as", .takes = TAKES_FILE, .placeholder = "WHAT",
     .help = "one, class or folders: what PATH holds"},
    {RUBRIC, "rubric", .takes = TAKES_FILE, .placeholder = "FILE",
     .help = "an item and its points on each line"},
    {MARKS, "marks", .takes = TAKES_FILE, .placeholder = "FILE",
     .help = "the teacher's own points; with no PATH, only apply them"},
    {UPDATE, "update", .help = "keep the results of the other students"},
    {CORES, "cores", .takes = TAKES_NUMBER, .placeholder = "N",
     .help = "how many to mark at once; 0 for every core", .max = MAX_CORES},
    {COURSE, "course", .takes = TAKES_FILE, .placeholder = "NAME",
     .help = "mark only this course"},
    {CHECK, "check", .takes = TAKES_FILE, .placeholder = "NAME",
     .help = "print the marks of that course's files in the folder PATH"},
    {STRICT, "strict", .help = "with --check: advice gives status 3"},
    {ONLY, "only", .takes = TAKES_FILE, .placeholder = "ITEM",
     .help = "with --check: run one check, and show what the code printed"},
    {PREPARE, "prepare", .help = "only build the checks"},
    {PRINT_RUBRIC, "print-rubric",
     .help = "only print what each item is worth"},
    {OUT, "out", .takes = TAKES_FILE, .placeholder = "DIR",
     .help = "the folder that the results replace (build/grades)"},
    {SUITE, "suite", .takes = TAKES_FILE, .placeholder = "DIR",
     .help = "where built checks are kept (build/suites)"},
    {HOME, "home", .takes = TAKES_FILE, .placeholder = "DIR",
     .help = "the grader's own folder (grader)"},
    {HELP, "help", .help = "show this"},
    {0}};

// make passes a ~ on as it is.
static Path expandHome(const char *path)
{
    const char *home = getenv("HOME");
    bool isHome = path[0] == '~' && (path[1] == '/' || path[1] == '\0');
    return isHome && home != NULL ? pathOf("%s%s", home, path + 1)
                                  : pathOf("%s", path);
}

static const char *valueOr(const Options *options, size_t id, const char *usual)
{
    return options->of[id].given ? options->of[id].path : usual;
}

static bool readChoices(const Options *options, Settings *settings,
                        Error *error)
{
    const char *as = valueOr(options, AS, "");
    settings->as = strcmp(as, "one") == 0       ? AS_ONE
                   : strcmp(as, "class") == 0   ? AS_CLASS
                   : strcmp(as, "folders") == 0 ? AS_FOLDERS
                                                : AS_FOUND;
    static const Course *only[] = {NULL, NULL};
    const char *course =
        valueOr(options, CHECK, valueOr(options, COURSE, NULL));
    if (course != NULL && (only[0] = courseFind(course)) == NULL) {
        return errorSet(error, "there is no course named %s", course);
    }
    settings->courses = only[0] != NULL ? only : settings->courses;
    long cores = options->of[CORES].number;
    cores = cores > 0 ? cores : sysconf(_SC_NPROCESSORS_ONLN);
    settings->cores = cores > 0 ? (size_t)cores : 1;
    settings->update =
        options->of[UPDATE].given || *settings->from.text == '\0';
    return *as == '\0' || settings->as != AS_FOUND ||
           errorSet(error, "AS takes one, class or folders");
}

static bool checkPaths(Settings *settings, Error *error)
{
    const char *from = settings->from.text;
    const char *marks = settings->marks.text;
    const char *out = settings->out.text;
    if (*from == '\0' && *marks == '\0') {
        return errorSet(error,
                        "say what to mark: make grade FROM=folder-or-zip");
    }
    if (*from != '\0' && !pathExists(from)) {
        return errorSet(error, "there is no folder or zip named %s", from);
    }
    Path parent = pathParent(marks);
    Path name = pathName(marks);
    if (pathIsInside(from, out) ||
        (*marks != '\0' && pathIsInside(parent.text, out))) {
        return errorSet(error, "%s is replaced by each run: keep %s elsewhere",
                        out,
                        pathIsInside(from, out) ? "submissions" : "your sheet");
    }
    // A later run may be in another folder, so it needs the sheet's full path.
    if (*marks != '\0' && pathMakeAbsolute(parent.text, &parent, error)) {
        settings->marks = pathOf("%s/%s", parent.text, name.text);
    }
    return !errorIsSet(error);
}

// It is beside the results, so that a rename can move a draft into their place.
static bool makeWorkFolder(Settings *settings, Error *error)
{
    char *out = settings->out.text;
    for (size_t end = strlen(out); end > 1 && out[end - 1] == '/';) {
        out[--end] = '\0';
    }
    Path parent = pathParent(out);
    if (!folderMake(parent.text, error) ||
        !pathMakeAbsolute(parent.text, &parent, error)) {
        return false;
    }
    return folderMakeForWork(PATH("%s/grading.", parent.text), &settings->work,
                             error);
}

static bool printRubric(const Settings *settings, Error *error)
{
    Rubric rubric = {0};
    const Course *course = settings->courses[0];
    if (settings->courses == COURSES || course == NULL) {
        return errorSet(error, "--print-rubric needs --course");
    }
    if (settings->rubric.text[0] != '\0' &&
        !rubricLoad(settings->rubric.text, &rubric, error)) {
        return false;
    }
    for (size_t i = 0; i < course->numItems; i++) {
        const Item *item = &course->items[i];
        printf("%s," POINTS "\n", item->name, rubricWorth(&rubric, item));
    }
    return true;
}

static int run(const Options *options, const char *from, Error *error)
{
    Settings settings = {
        .from = expandHome(from),
        .courses = COURSES,
        .rubric = expandHome(valueOr(options, RUBRIC, "")),
        .marks = expandHome(valueOr(options, MARKS, "")),
        .out = expandHome(valueOr(options, OUT, "build/grades")),
        .store = expandHome(valueOr(options, SUITE, "build/suites"))};
    const bool onlyPrepare = options->of[PREPARE].given;
    if (!readChoices(options, &settings, error)) {
        return STATUS_ERROR;
    }
    if (options->of[PRINT_RUBRIC].given) {
        return printRubric(&settings, error) ? 0 : STATUS_ERROR;
    }
    if ((!onlyPrepare && !checkPaths(&settings, error)) ||
        !pathMakeAbsolute(valueOr(options, HOME, "grader"), &settings.home,
                          error) ||
        !makeWorkFolder(&settings, error)) {
        return STATUS_ERROR;
    }
    int status;
    if (onlyPrepare) {
        status = gradePrepare(&settings, error) ? 0 : STATUS_ERROR;
    } else if (options->of[CHECK].given) {
        status = gradeInPlace(&settings, valueOr(options, ONLY, ""),
                              options->of[STRICT].given, error);
    } else {
        status = gradeClass(&settings, error) ? 0 : STATUS_ERROR;
    }
    folderRemove(settings.work.text);
    if (status == STATUS_ERROR && processIsInterrupted()) {
        errorSet(error, "interrupted, so %s is as it was", settings.out.text);
        return STATUS_INTERRUPTED;
    }
    return status;
}

// The path comes last, unless the last argument is an option or its value.
static bool endsWithPath(const Options *options, int argc, char *argv[])
{
    if (argc < 2 || startsWith(argv[argc - 1], "--")) {
        return false;
    }
    const char *before = argv[argc - 2];
    const OptionSpec *spec =
        startsWith(before, "--") ? optionFind(options, before + 2) : NULL;
    return spec == NULL || spec->takes == TAKES_NOTHING;
}

int main(int argc, char *argv[])
{
    processStart();
    Options options = optionsDefault(SPECS);
    const char *from = endsWithPath(&options, argc, argv) ? argv[--argc] : "";
    Error error = {0};
    int status = 0;
    if (!commandLineParse(&options, argc, argv, &error)) {
        status = STATUS_ERROR;
    } else if (options.of[HELP].given) {
        puts("Usage: grade [OPTION...] PATH");
        for (const OptionSpec *spec = SPECS; spec->name != NULL; spec++) {
            const char *value = spec->placeholder ? spec->placeholder : "";
            printf("  %-15s %s\n", FORMATTED("--%s %s", spec->name, value),
                   spec->help);
        }
    } else {
        status = run(&options, from, &error);
    }
    fflush(stdout);
    if (status == STATUS_ERROR || status == STATUS_INTERRUPTED) {
        errorPrint("grade", &error);
    }
    processEnd(status);
}
