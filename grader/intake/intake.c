// Gives each entry at the top of a class to a student, or says why it has none.
#include "grader/intake/download.h"

#include <string.h>

#include "common/base/alloc.h"
#include "common/base/number.h"

static const char *const SITE_TITLES[NUM_SITES] = {
    "Folders and zips", "Blackboard", "Moodle", "Canvas", "CourSys"};

static void addRow(Download *download, const Node *node, const char *student,
                   const char *reason)
{
    Path path = nodePath(node, NULL);
    const char *cells[] = {download->root->name, path.text, student, reason};
    sheetAddRow(cells, COUNT_OF(cells), &download->last->entries);
}

static void addOddEntry(Download *download, const Node *node,
                        const char *reason)
{
    Path path = nodePath(node, NULL);
    textAdd(&download->last->notes, "%s, so not marked: %s", reason, path.text);
    addRow(download, node, "", reason);
    download->numOdd++;
}

// A site's download may lie among the uploads, as when it has been unzipped in
// place, or there is one for each section. Its uploads join the others.
static void addEntries(Download *download, Node *container)
{
    Node *node = openClass(container, download) ? container->first : NULL;
    for (; node != NULL; node = node->next) {
        if (download->settings->as == AS_FOLDERS) {
            node->label = (Label){.file = node->label.file};
        }
        if (node->kind == NODE_CLUTTER) {
            addRow(download, node, "", "The computer's own, and nobody's work");
        } else if (strcmp(node->name, "summary.csv") == 0) {
            download->site = download->site ? download->site : COURSYS;
            addRow(download, node, "", "CourSys's own list of the submissions");
        } else if (node->label.id == NULL && node->kind == NODE_FILE) {
            addOddEntry(download, node, "Not a folder or a zip");
        } else if (*node->name == '.' && node->kind == NODE_FOLDER &&
                   searchUploads((Nodes){&node, 1}, NULL, download).numCopies ==
                       0) {
            addOddEntry(download, node,
                        "Hidden, and without the course's files");
        } else if (node->label.id == NULL && isSection(node, download)) {
            addEntries(download, node);
        } else {
            download->site = node->label.id ? node->label.site : download->site;
            nodesAdd(&download->uploads, node);
        }
    }
}

static void addWhatIsBeside(Download *download, const Node *node)
{
    for (; node->parent && openClass(node->parent, download);
         node = node->parent) {
        for (const Node *other = node->parent->first; other;
             other = other->next) {
            if (other != node && other->kind != NODE_CLUTTER) {
                addOddEntry(download, other, "Beside the class and not in it");
            }
        }
    }
}

// A student who sent none of a course's files is in the course that most are.
static void giveUsualCourse(const Download *download)
{
    const Roll *roll = &download->class->roll;
    const Course *usual = download->courses[0];
    size_t most = 0;
    for (const Course *const *course = download->courses; *course; course++) {
        size_t count = rollCountCourse(&download->last->roll, *course) +
                       rollCountCourse(roll, *course);
        usual = count > most ? *course : usual;
        most = count > most ? count : most;
    }
    for (size_t i = 0; i < roll->count; i++) {
        Record *record = &roll->records[i];
        record->course = record->course != NULL ? record->course : usual;
    }
}

static void addStudents(Download *download)
{
    Class *class = download->class;
    const Nodes uploads = download->uploads;
    class->roll.records = allocate(uploads.count * sizeof(Record));
    class->students = allocate(uploads.count * sizeof(Student));
    for (size_t i = 0; i < uploads.count && !errorIsSet(download->error); i++) {
        const Record *record = studentOf(uploads.items[i], download);
        addRow(download, uploads.items[i], record->name.data, "");
    }
    giveUsualCourse(download);
}

static void addCount(size_t count, const char *what, Path *summary)
{
    if (count > 0) {
        *summary = pathOf("%s, %zu %s", summary->text, count, what);
    }
}

static Path summarize(const Download *download, bool isClass)
{
    const long uploads = (long)download->uploads.count;
    const long students = (long)download->class->roll.count;
    Path summary =
        pathOf("%s: %ld upload%s, %ld student%s",
               isClass ? SITE_TITLES[download->site] : "One student's work",
               uploads, plural(uploads), students, plural(students));
    addCount(download->numNew, "not marked before", &summary);
    addCount(download->numLate, "late", &summary);
    addCount(download->numOdd, "not understood", &summary);
    return summary;
}

// The root has the name that the user knows it by: a link's own, and never ".".
static Node *findRoot(Download *download)
{
    const char *from = download->settings->from.text;
    Path absolute;
    if (!pathMakeAbsolute(from, &absolute, download->error)) {
        errorSet(download->error, "there is no folder or zip named %s", from);
        return NULL;
    }
    Path name = pathName(from);
    if (name.text[strspn(name.text, ".")] == '\0') {
        name = pathName(absolute.text);
    }
    return nodeNew(NULL, absolute.text, name.text, download);
}

bool intakeFind(const Settings *settings, Grades *last, Class *class,
                Error *error)
{
    Download download = {.settings = settings,
                         .courses = settings->courses,
                         .work = settings->work.text,
                         .last = last,
                         .class = class,
                         .error = error};
    if ((download.root = findRoot(&download)) == NULL) {
        return false;
    }
    Node *container = findClass(download.root, &download);
    if (container == NULL) {
        nodesAdd(&download.uploads, download.root);
    } else {
        addWhatIsBeside(&download, container);
        addEntries(&download, container);
    }
    if (download.uploads.count > MAX_UPLOADS) {
        errorSet(error, "%s " BEYOND(MAX_UPLOADS, "uploads"),
                 settings->from.text);
    } else if (download.uploads.count > 0) {
        addStudents(&download);
    } else if (!errorIsSet(error)) {
        errorSet(error, "there is no submission in %s", settings->from.text);
    }
    class->summary = summarize(&download, container != NULL);
    for (size_t i = 0; i < download.all.count; i++) {
        free(download.all.items[i]);
    }
    free(download.all.items);
    free(download.uploads.items);
    return !errorIsSet(error);
}

void intakeFree(Class *class)
{
    rollFree(&class->roll);
    free(class->students);
    listFree(&class->strings);
}
