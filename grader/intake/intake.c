// Gives each entry at the top of a class to a student, or says why it has none.
#include "grader/intake/download.h"

#include <string.h>

#include "common/base/alloc.h"
#include "common/base/number.h"

static const char *const SITE_TITLES[NUM_SITES] = {
    "Folders and zips", "Blackboard", "Moodle", "Canvas", "CourSys"};

typedef struct {
    Download download;
    Node *root;
    Site site;
    Nodes uploads;
    size_t numOdd; // entries that were not understood
    size_t numLate;
    size_t numNew; // students whom an update does not know
} Intake;

static void addRow(Intake *intake, const Node *node, const char *student,
                   const char *reason)
{
    Path path = nodePath(node, NULL);
    const char *cells[] = {intake->root->name, path.text, student, reason};
    sheetAddRow(cells, COUNT_OF(cells), &intake->download.last->entries);
}

static void addOddEntry(Intake *intake, const Node *node, const char *reason)
{
    Path path = nodePath(node, NULL);
    textAdd(&intake->download.last->notes, "%s, so not marked: %s", reason,
            path.text);
    addRow(intake, node, "", reason);
    intake->numOdd++;
}

// A site's download may lie among the uploads, as when it has been unzipped in
// place, or there is one for each section. Its uploads join the others.
static void addEntries(Intake *intake, Node *container)
{
    Download *download = &intake->download;
    Node *node = openClass(container, download) ? container->first : NULL;
    for (; node != NULL; node = node->next) {
        if (download->settings->as == AS_FOLDERS) {
            node->label = (Label){.file = node->label.file};
        }
        if (node->kind == NODE_CLUTTER) {
            addRow(intake, node, "", "The computer's own, and nobody's work");
        } else if (strcmp(node->name, "summary.csv") == 0) {
            intake->site = intake->site ? intake->site : COURSYS;
            addRow(intake, node, "", "CourSys's own list of the submissions");
        } else if (node->label.id == NULL && node->kind == NODE_FILE) {
            addOddEntry(intake, node, "Not a folder or a zip");
        } else if (*node->name == '.' && node->kind == NODE_FOLDER &&
                   searchUploads((Nodes){&node, 1}, NULL, download).numCopies ==
                       0) {
            addOddEntry(intake, node, "Hidden, and without the course's files");
        } else if (node->label.id == NULL && isSection(node, download)) {
            addEntries(intake, node);
        } else {
            intake->site = node->label.id ? node->label.site : intake->site;
            nodesAdd(&intake->uploads, node);
        }
    }
}

static void addWhatIsBeside(Intake *intake, const Node *node)
{
    for (; node->parent && openClass(node->parent, &intake->download);
         node = node->parent) {
        for (const Node *other = node->parent->first; other;
             other = other->next) {
            if (other != node && other->kind != NODE_CLUTTER) {
                addOddEntry(intake, other, "Beside the class and not in it");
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

static void addStudents(Intake *intake)
{
    Download *download = &intake->download;
    Roll *roll = &download->class->roll;
    const Nodes uploads = intake->uploads;
    roll->records = allocate(uploads.count * sizeof(Record));
    download->class->students = allocate(uploads.count * sizeof(Student));
    for (size_t i = 0; i < uploads.count && !errorIsSet(download->error); i++) {
        Node *node = uploads.items[i];
        const Record *record =
            rollFindId(roll, node->label.id ? node->label.id : "");
        if (record == NULL) {
            intake->numLate += addStudent(node, uploads, download);
            record = &roll->records[roll->count - 1];
            intake->numNew +=
                download->last->roll.count > 0 &&
                !rollFindName(&download->last->roll, record->name.data);
        }
        addRow(intake, node, record->name.data, "");
    }
    giveUsualCourse(download);
}

static void addCount(size_t count, const char *what, Path *summary)
{
    if (count > 0) {
        *summary = pathOf("%s, %zu %s", summary->text, count, what);
    }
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
    Intake intake = {.download = {.settings = settings,
                                  .courses = settings->courses,
                                  .work = settings->work.text,
                                  .last = last,
                                  .class = class,
                                  .error = error}};
    Download *download = &intake.download;
    if ((intake.root = findRoot(download)) == NULL) {
        return false;
    }
    Node *container = findClass(intake.root, download);
    if (container == NULL) {
        nodesAdd(&intake.uploads, intake.root);
    } else {
        addWhatIsBeside(&intake, container);
        addEntries(&intake, container);
    }
    const size_t count = intake.uploads.count;
    if (count > MAX_UPLOADS) {
        errorSet(error, "%s " BEYOND(MAX_UPLOADS, "uploads"),
                 settings->from.text);
    } else if (count > 0) {
        addStudents(&intake);
    } else if (!errorIsSet(error)) {
        errorSet(error, "there is no submission in %s", settings->from.text);
    }
    class->summary =
        pathOf("%s: %zu upload%s, %zu student%s",
               container ? SITE_TITLES[intake.site] : "One student's work",
               count, plural((long)count), class->roll.count,
               plural((long)class->roll.count));
    addCount(intake.numNew, "not marked before", &class->summary);
    addCount(intake.numLate, "late", &class->summary);
    addCount(intake.numOdd, "not understood", &class->summary);
    for (size_t i = 0; i < download->all.count; i++) {
        free(download->all.items[i]);
    }
    free(download->all.items);
    free(intake.uploads.items);
    return !errorIsSet(error);
}

void intakeFree(Class *class)
{
    rollFree(&class->roll);
    free(class->students);
    listFree(&class->strings);
}
