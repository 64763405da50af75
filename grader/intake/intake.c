#include "grader/intake/intake.h"

#include <string.h>
#include <strings.h>

#include "common/base/alloc.h"
#include "common/base/utf8.h"
#include "grader/intake/bounds.h"
#include "grader/intake/collect.h"
#include "grader/intake/layout.h"
#include "grader/intake/names.h"
#include "grader/intake/notes.h"
#include "grader/intake/search.h"

// Leaves room for what makes a name unique.
enum { BASE_NAME_SIZE = STUDENT_NAME_SIZE - STUDENT_ID_SIZE - 16 };

typedef struct {
    Node *node; // NULL once it has been given to a student
    UploadName name;
} Upload;

typedef struct {
    const IntakeRequest *request;
    Class *class;
    Unpacker unpacker;
    Upload *uploads;
    size_t numUploads;
} Intake;

static void addUpload(Intake *intake, Node *node)
{
    if (intake->numUploads == MAX_UPLOADS) {
        errorSet(intake->unpacker.error,
                 "the class holds more than the limit of %d uploads",
                 MAX_UPLOADS);
    } else {
        intake->uploads[intake->numUploads++] =
            (Upload){node, parseUploadName(node->name)};
    }
}

static void noteSkipped(Intake *intake, const Node *node, const char *why)
{
    const Node *root = node;
    while (root->parent != NULL) {
        root = root->parent;
    }
    Path path = nodePath(node, root);
    addNote(&intake->class->notes, NULL, "%s, so not marked: %s", why,
            path.text);
}

static bool hasCourseFiles(Intake *intake, Node *node)
{
    Search search = {.only = intake->request->only,
                     .unpacker = &intake->unpacker};
    searchUpload(&search, node, 0);
    bool found = search.numCopies > 0;
    searchFree(&search);
    return found;
}

static bool isClassOfItsOwn(Intake *intake, Node *node)
{
    nodeOpen(node, &intake->unpacker);
    return isSiteDownload(node);
}

// A site's download may lie among the uploads, as when it has been unzipped
// in place, or there is one for each section. Its uploads join the others.
static void addUploads(Intake *intake, const Node *container)
{
    for (size_t i = 0; i < container->numChildren; i++) {
        Node *node = container->children[i];
        intake->unpacker.submissionBytes = 0;
        if (parseUploadName(node->name).site != SITE_NONE) {
            addUpload(intake, node);
        } else if (node->kind == NODE_FILE) {
            noteSkipped(intake, node, "Not a folder or a zip");
        } else if (node->name[0] == '.' && node->kind == NODE_FOLDER &&
                   !hasCourseFiles(intake, node)) {
            noteSkipped(intake, node, "Hidden, and without the course's files");
        } else if (isClassOfItsOwn(intake, node)) {
            addUploads(intake, node);
        } else {
            nodeClose(node);
            addUpload(intake, node);
        }
    }
}

static void noteBesideWrappers(Intake *intake, const Node *container)
{
    for (const Node *node = container; node->parent; node = node->parent) {
        for (size_t i = 0; i < node->parent->numChildren; i++) {
            if (node->parent->children[i] != node) {
                noteSkipped(intake, node->parent->children[i],
                            "Beside the class and not in it");
            }
        }
    }
}

// Moves this upload, and the same student's others, to a list with the newest
// first. One that is there twice is listed once.
static size_t takeUploads(Intake *intake, size_t first, Node *taken[])
{
    size_t count = 0;
    for (size_t i = first; i < intake->numUploads; i++) {
        Upload *upload = &intake->uploads[i];
        if (i > first &&
            !isSameStudent(&intake->uploads[first].name, &upload->name)) {
            continue;
        }
        size_t at = 0;
        while (at < count && strcmp(taken[at]->name, upload->node->name) != 0 &&
               parseUploadName(taken[at]->name).fileNumber >=
                   upload->name.fileNumber) {
            at++;
        }
        if (at == count || strcmp(taken[at]->name, upload->node->name) != 0) {
            memmove(&taken[at + 1], &taken[at],
                    (count++ - at) * sizeof(Node *));
            taken[at] = upload->node;
        }
        upload->node = NULL;
    }
    return count;
}

static bool isNameTaken(const Class *class, const char *name)
{
    for (size_t i = 0; i < class->count; i++) {
        if (strcasecmp(class->students[i].name, name) == 0) {
            return true;
        }
    }
    return strspn(name, ".") == strlen(name); // "." and ".." are never free
}

// The folder's name, the zip's without .zip, or the one that Canvas gives.
static Path plainName(const Node *node, const UploadName *upload)
{
    if (upload->site == SITE_CANVAS) {
        bool isAnonymous = strncmp(upload->student, "anon_", 5) == 0 &&
                           upload->studentLength == strlen("anon");
        return pathOf("%.*s%s%s", (int)upload->studentLength, upload->student,
                      isAnonymous ? "_" : "", isAnonymous ? upload->id : "");
    }
    size_t length = strlen(node->name);
    if (upload->site == SITE_MOODLE) {
        length -= strlen(upload->original);
    } else if (node->kind != NODE_FOLDER && hasEnding(node->name, ".zip")) {
        length -= strlen(".zip");
    }
    return pathOf("%.*s", (int)length, node->name);
}

static void nameStudent(const Class *class, Student *student, const Node *node,
                        const UploadName *upload)
{
    char base[BASE_NAME_SIZE];
    Path plain = plainName(node, upload);
    utf8Clean(base, sizeof base, plain.text, false);
    if (isNameTaken(class, base) && upload->site == SITE_NONE) {
        utf8Clean(base, sizeof base, node->name, false); // amy, and amy.zip
    }
    char *name = student->name;
    snprintf(name, STUDENT_NAME_SIZE, "%s", base);
    if (isNameTaken(class, name) && student->id[0] != '\0') {
        snprintf(name, STUDENT_NAME_SIZE, "%s (%s)", base, student->id);
    }
    for (int number = 2; isNameTaken(class, name); number++) {
        snprintf(name, STUDENT_NAME_SIZE, "%s (%d)", base, number);
    }
}

static void addStudent(Intake *intake, size_t first, Node *taken[])
{
    Class *class = intake->class;
    Student *student = &class->students[class->count];
    Upload upload = intake->uploads[first];
    size_t count = takeUploads(intake, first, taken);
    memcpy(student->id, upload.name.id, sizeof student->id);
    for (size_t i = 0; i < count; i++) {
        student->late |= parseUploadName(taken[i]->name).late;
    }
    nameStudent(class, student, upload.node, &upload.name);

    StrBuf folder = {0};
    strbufPrintf(&folder, "%s/student%zu", intake->request->work,
                 ++class->count);
    student->folder = folder.data;
    if (folderMake(student->folder, intake->unpacker.error)) {
        collectFiles(student, taken, count, intake->request->only,
                     &intake->unpacker);
    }
}

static void addStudents(Intake *intake)
{
    Node **taken = allocate((intake->numUploads + 1) * sizeof(Node *));
    intake->class->students =
        allocate((intake->numUploads + 1) * sizeof(Student));
    intake->unpacker.classBytes = 0; // so far they were only looked into
    for (size_t i = 0; i < intake->numUploads; i++) {
        if (intake->uploads[i].node && !errorIsSet(intake->unpacker.error)) {
            addStudent(intake, i, taken);
        }
    }
    free(taken);
}

bool intakeFind(const IntakeRequest *request, Class *class, Error *error)
{
    *class = (Class){0};
    *error = (Error){0};
    Node *root = treeNew(request->from, error);
    if (root == NULL) {
        return false;
    }
    Intake intake = {request,
                     class,
                     {.work = request->work, .error = error},
                     allocate(MAX_UPLOADS * sizeof(Upload)),
                     0};
    const Node *container = findClass(root, request, &intake.unpacker);
    if (container == NULL) {
        addUpload(&intake, root);
    } else {
        noteBesideWrappers(&intake, container);
        addUploads(&intake, container);
    }
    addStudents(&intake);
    if (class->count == 0 && !errorIsSet(error)) {
        errorSet(error, "there is no submission in %s", request->from);
    }
    free(intake.uploads);
    nodeFree(root);
    if (errorIsSet(error)) {
        intakeFree(class);
    }
    return !errorIsSet(error);
}

void intakeFree(Class *class)
{
    for (size_t i = 0; i < class->count; i++) {
        Student *student = &class->students[i];
        for (size_t file = 0; file < MAX_COURSE_FILES; file++) {
            free(student->trouble[file]);
        }
        free(student->folder);
        strbufFree(&student->notes);
        strbufFree(&student->attention);
    }
    free(class->students);
    strbufFree(&class->notes);
    *class = (Class){0};
}
