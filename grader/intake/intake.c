// Gives each entry at the top of a class to a student, or says why it has none.
#include "grader/intake/download.h"

#include <string.h>

#include "common/base/alloc.h"
#include "common/base/number.h"

static const char *const SITE_TITLES[NUM_SITES] = {
    "Folders and zips", "Blackboard", "Moodle", "Canvas", "CourSys"};

typedef struct {
    Node *node;
    const char *reason; // why it has no student, or NULL
    const Student *student;
} Entry;

typedef struct {
    Download download;
    Class *class;
    Site site;
    Entry *entries;
    size_t numEntries;
    size_t numUploads;
    size_t numLate;
    size_t numOdd; // entries that were not understood
} Intake;

static void addEntry(Intake *intake, Node *node, const char *reason)
{
    intake->entries =
        reallocate(intake->entries, (intake->numEntries + 1) * sizeof(Entry));
    intake->entries[intake->numEntries++] = (Entry){node, reason, NULL};
    intake->numUploads += reason == NULL;
    intake->site = node->label.id.length > 0 ? node->label.site : intake->site;
}

static void addOddEntry(Intake *intake, Node *node, const char *reason)
{
    Path path = nodePath(node, NULL);
    textAdd(&intake->class->notes, "%s, so not marked: %s", reason, path.text);
    addEntry(intake, node, reason);
    intake->numOdd++;
}

static bool hasCourseFiles(Node *node, Download *download)
{
    Search search = searchUploads(&node, 1, download);
    searchFree(&search);
    return search.numCopies > 0;
}

// A site's download may lie among the uploads, as when it has been unzipped in
// place, or there is one for each section. Its uploads join the others.
static void addEntries(Intake *intake, Node *container)
{
    Download *download = &intake->download;
    const size_t count =
        openClass(container, download) ? container->numChildren : 0;
    for (size_t i = 0; i < count; i++) {
        Node *node = container->children[i];
        if (download->request->as == AS_FOLDERS) {
            labelClear(&node->label);
        }
        if (node->kind == NODE_CLUTTER) {
            addEntry(intake, node, "The computer's own, and nobody's work");
        } else if (strcmp(node->name.data, "summary.csv") == 0) {
            intake->site = intake->site ? intake->site : SITE_COURSYS;
            addEntry(intake, node, "CourSys's own list of the submissions");
        } else if (node->label.id.length == 0 && node->kind == NODE_FILE) {
            addOddEntry(intake, node, "Not a folder or a zip");
        } else if (node->name.data[0] == '.' && node->kind == NODE_FOLDER &&
                   !hasCourseFiles(node, download)) {
            addOddEntry(intake, node, "Hidden, and without the course's files");
        } else if (node->label.id.length == 0 && isSection(node, download)) {
            addEntries(intake, node);
        } else {
            addEntry(intake, node, NULL);
        }
    }
}

static void addWhatIsBeside(Intake *intake, const Node *container)
{
    for (const Node *node = container;
         node->parent && openClass(node->parent, &intake->download);
         node = node->parent) {
        for (size_t i = 0; i < node->parent->numChildren; i++) {
            Node *other = node->parent->children[i];
            if (other != node && other->kind != NODE_CLUTTER) {
                addOddEntry(intake, other, "Beside the class and not in it");
            }
        }
    }
}

// Blackboard starts every name with the assignment's title. That ends at the
// last '_' in the part that all the names beside this one share.
static size_t titleLength(const Node *node)
{
    const char *name = node->label.student.data;
    size_t length = strlen(name);
    for (size_t i = 0; node->parent && i < node->parent->numChildren; i++) {
        const char *other = node->parent->children[i]->label.student.data;
        while (other != NULL && strncmp(name, other, length) != 0) {
            length--;
        }
    }
    while (length > 0 && name[length - 1] != '_') {
        length--;
    }
    return length;
}

// The name that the site gives, or else the folder's, or the zip's less .zip.
static void identify(Record *record, const Node *node, const Roll *roll)
{
    const Label *label = &node->label;
    const char *name = node->name.data;
    if (label->id.length > 0) {
        size_t title = label->site == SITE_BLACKBOARD ? titleLength(node) : 0;
        textAdd(&record->name, "%s", label->student.data + title);
        textAdd(&record->id, "%s", label->id.data);
    } else {
        bool isZip = node->kind != NODE_FOLDER && textHasEnding(name, ".zip");
        // amy.zip keeps its ending if there is a folder amy beside it.
        Path bare = pathOf(
            "%.*s", (int)(strlen(name) - (isZip ? strlen(".zip") : 0)), name);
        textAdd(&record->name, "%s",
                rollFindName(roll, bare.text) ? name : bare.text);
    }
}

// Feedback goes back under the name of the newest upload that suits it.
static bool suitsFeedbackBetter(const Node *a, const Node *b)
{
    int lead = feedbackSuits(a->name.data) - feedbackSuits(b->name.data);
    return lead != 0 ? lead > 0 : a->label.order > b->label.order;
}

// Makes a student of this entry, and of the later ones that have its id.
static void addStudent(Intake *intake, size_t first)
{
    Class *class = intake->class;
    Student *student = &class->students[class->roll.count];
    student->record = &class->roll.records[class->roll.count++];
    const Node *named = intake->entries[first].node;
    const char *id = named->label.id.data;
    identify(student->record, named, &class->roll);
    Node **uploads = allocate(intake->numEntries * sizeof(Node *));
    size_t count = 0;
    for (size_t i = first; i < intake->numEntries; i++) {
        Entry *entry = &intake->entries[i];
        if (i == first || (id != NULL && entry->reason == NULL &&
                           strcmp(id, textOf(&entry->node->label.id)) == 0)) {
            entry->student = student;
            uploads[count++] = entry->node;
            named =
                suitsFeedbackBetter(entry->node, named) ? entry->node : named;
        }
    }
    if (named->label.site == SITE_CANVAS && named->label.order > 0) {
        textAdd(&student->record->upload, "%s%s", named->name.data,
                named->kind == NODE_FOLDER ? ".zip" : "");
    }
    Search search = searchUploads(uploads, count, &intake->download);
    strbufPrintf(&student->folder, "%s/student%zu",
                 intake->download.request->work, class->roll.count);
    if (folderMake(student->folder.data, intake->download.error)) {
        chooseFiles(student, &search);
    }
    if (search.lateAt != NULL) {
        intake->numLate++;
        flag(student->record,
             "%s marks this as late. No points are taken off here.",
             search.lateAt);
    }
    searchFree(&search);
    free(uploads);
}

static void describe(const Intake *intake, const Node *root, bool isClass)
{
    Class *class = intake->class;
    strbufPrintf(&class->summary, "%s: %zu upload%s, %zu student%s",
                 isClass ? SITE_TITLES[intake->site] : "One student's work",
                 intake->numUploads, plural((long)intake->numUploads),
                 class->roll.count, plural((long)class->roll.count));
    const Roll *last = intake->download.request->last;
    size_t numNew = 0;
    for (size_t i = 0; last->count > 0 && i < class->roll.count; i++) {
        numNew += rollFindName(last, class->roll.records[i].name.data) == NULL;
    }
    if (numNew > 0) {
        strbufPrintf(&class->summary, ", %zu not marked before", numNew);
    }
    if (intake->numLate > 0) {
        strbufPrintf(&class->summary, ", %zu late", intake->numLate);
    }
    if (intake->numOdd > 0) {
        strbufPrintf(&class->summary, ", %zu not understood", intake->numOdd);
    }
    for (size_t i = 0; i < intake->numEntries; i++) {
        const Entry *entry = &intake->entries[i];
        Path path = nodePath(entry->node, NULL);
        const char *cells[] = {
            root->name.data, path.text,
            entry->student ? entry->student->record->name.data : "",
            entry->student ? "" : entry->reason};
        sheetAddRow(cells, COUNT_OF(cells), &class->entries);
    }
}

bool intakeFind(const IntakeRequest *request, Class *class, Error *error)
{
    *class = (Class){0};
    *error = (Error){0};
    Node *root = treeNew(request->from, error);
    if (root == NULL) {
        return false;
    }
    Intake intake = {.download = {request, error, 0, 0}, .class = class};
    Node *container = findClass(root, &intake.download);
    if (container == NULL) {
        addEntry(&intake, root, NULL);
    } else {
        addWhatIsBeside(&intake, container);
        addEntries(&intake, container);
    }
    if (intake.numUploads > MAX_UPLOADS) {
        errorSet(error, "%s holds more than the limit of %d uploads",
                 request->from, MAX_UPLOADS);
    } else if (!errorIsSet(error) && intake.numUploads == 0) {
        errorSet(error, "there is no submission in %s", request->from);
    }
    class->roll.records = allocate((intake.numUploads + 1) * sizeof(Record));
    class->students = allocate((intake.numUploads + 1) * sizeof(Student));
    for (size_t i = 0; i < intake.numEntries && !errorIsSet(error); i++) {
        if (!intake.entries[i].reason && !intake.entries[i].student) {
            addStudent(&intake, i);
        }
    }
    if (!errorIsSet(error)) {
        matchStudents(class, request, error);
        describe(&intake, root, container != NULL);
    }
    free(intake.entries);
    treeFree(root);
    return !errorIsSet(error);
}

void intakeFree(Class *class)
{
    for (size_t i = 0; i < class->roll.count; i++) {
        Student *student = &class->students[i];
        for (size_t file = 0; file < MAX_COURSE_FILES; file++) {
            free(student->trouble[file]);
        }
        strbufFree(&student->folder);
    }
    rollFree(&class->roll);
    free(class->students);
    strbufFree(&class->summary);
    strbufFree(&class->notes);
    strbufFree(&class->entries);
}
