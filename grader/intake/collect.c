#include "grader/intake/collect.h"

#include <string.h>

#include "grader/intake/bounds.h"
#include "grader/intake/names.h"
#include "grader/intake/notes.h"
#include "grader/intake/rank.h"

enum { MAX_LISTED = 5 }; // notes of one kind, before the rest are counted

typedef struct {
    Student *student;
    Node *const *uploads;
    size_t numUploads;
    Search search;
    const Copy *chosen[MAX_COURSE_FILES];
    bool hasDoubt; // about which copy the student meant
} Collector;

// The upload's own name is left out if it is the only one.
static Path pathTo(const Collector *collector, const Node *node)
{
    if (collector->numUploads == 1) {
        return nodePath(node, collector->uploads[0]);
    }
    const Node *upload = node;
    while (parseUploadName(upload->name).site == SITE_NONE) {
        upload = upload->parent; // only a site gives a student several
    }
    return nodePath(node, upload->parent);
}

static char *sentence(const char *subject, const char *rest)
{
    StrBuf text = {0};
    strbufPrintf(&text, "%s %s", subject, rest);
    return text.data;
}

// A whole answer in a newer zip replaces older zips. Loose files are all kept,
// since a student who does not zip uploads them one by one.
static void searchUploads(Collector *collector)
{
    const Node *newest = NULL;
    for (size_t i = 0; i < collector->numUploads; i++) {
        Node *upload = collector->uploads[i];
        if (newest != NULL && nodeIsContainer(upload) &&
            parseUploadName(upload->name).site == SITE_CANVAS) {
            addNote(&collector->student->notes, NULL,
                    "%s is marked and %s is not, because it is the newer "
                    "upload: Canvas gave it the higher file number.",
                    newest->name, upload->name);
            continue;
        }
        size_t before = collector->search.numCopies;
        searchUpload(&collector->search, upload, i);
        if (searchFoundAnswer(&collector->search, i)) {
            newest = upload;
        } else if (collector->search.numCopies == before && !upload->trouble &&
                   collector->numUploads > 1) {
            addNote(&collector->student->notes, NULL,
                    "%s is not marked: it has none of the course's files.",
                    upload->name);
        }
    }
}

static void noteUnreadable(Collector *collector)
{
    Student *student = collector->student;
    const Search *search = &collector->search;
    for (size_t i = 0; i < search->numUnreadable && i < MAX_LISTED; i++) {
        Path path = pathTo(collector, search->unreadable[i]);
        addNote(&student->notes, &student->attention, "%s %s.", path.text,
                search->unreadable[i]->trouble);
    }
    if (search->numUnreadable > MAX_LISTED) {
        addNote(&student->notes, NULL, "Another %zu cannot be read either.",
                search->numUnreadable - MAX_LISTED);
    }
}

static void giveUp(Collector *collector)
{
    const Search *search = &collector->search;
    const char *why = search->refusal;
    for (size_t i = 0; why == NULL && i < search->numUnreadable; i++) {
        const Node *node = search->unreadable[i];
        if (node->kind == NODE_ZIP || node == collector->uploads[0]) {
            why = node->trouble;
        }
    }
    Student *student = collector->student;
    bool isListed = search->refusal == NULL && student->attention.length > 0;
    why = why != NULL ? why : "has none of the course's files";
    for (size_t file = 0; file < MAX_COURSE_FILES; file++) {
        student->trouble[file] = sentence("the submission", why);
    }
    addNote(&student->notes, isListed ? NULL : &student->attention,
            "The submission %s.", why);
}

// Returns why the file cannot be marked, to follow its name; or NULL.
static const char *takeFile(Collector *collector, size_t file)
{
    const Student *student = collector->student;
    const Node *node = collector->chosen[file]->node;
    if (node->trouble != NULL) {
        return node->trouble;
    }
    if (node->entry.size > (uint64_t)MAX_FILE_MEGABYTES * MEGABYTE) {
        return "is larger than " TEXT_OF(MAX_FILE_MEGABYTES) " MB";
    }
    Path to = pathOf("%s/%s", student->folder, student->course->files[file]);
    return nodeCopy(node, to.text, collector->search.unpacker)
               ? NULL
               : "cannot be read: it is damaged or locked";
}

static bool leadsOutside(const Node *file, const Node *upload)
{
    Path real;
    Path top;
    Error ignored;
    if (file->zip != NULL || file == upload ||
        !pathMakeAbsolute(file->path, &real, &ignored) ||
        !pathMakeAbsolute(upload->path, &top, &ignored)) {
        return false;
    }
    size_t length = strlen(top.text);
    return strncmp(real.text, top.text, length) != 0 ||
           real.text[length] != '/';
}

// Says where the file came from, if a reader could wonder.
static void noteSource(Collector *collector, const Copy *copy, bool isApart)
{
    Student *student = collector->student;
    const char *right = student->course->files[copy->file];
    const char *given = parseUploadName(copy->node->name).original;
    Path path = pathTo(collector, copy->node);
    if (strcmp(given, right) != 0 && copyNumber(given) == 0) {
        addNote(&student->notes, NULL, "%s should be named %s.", path.text,
                right);
    } else if (strcmp(given, right) != 0 || isApart) {
        addNote(&student->notes, NULL, "%s is marked as %s.", path.text, right);
    }
    if (leadsOutside(copy->node, collector->uploads[copy->upload])) {
        addNote(&student->notes, &student->attention,
                "%s is a link to a file outside the submission.", path.text);
    }
}

static void noteOtherCopies(Collector *collector, const Copy *chosen)
{
    Student *student = collector->student;
    const Search *search = &collector->search;
    const Copy *rival = NULL;
    Preference why = {NULL, true};
    size_t count = 1;
    for (size_t i = 0; i < search->numCopies; i++) {
        const Copy *other = &search->copies[i];
        if (other != chosen && other->course == chosen->course &&
            other->file == chosen->file) {
            Preference next = explainChoice(search, chosen, other);
            if (count++ == 1 || (why.isSure && !next.isSure)) {
                rival = other;
                why = next;
            }
        }
    }
    if (rival != NULL) {
        Path path = pathTo(collector, chosen->node);
        Path rivalPath = pathTo(collector, rival->node);
        // One such line is enough to make the teacher look.
        bool isNews = !why.isSure && !collector->hasDoubt;
        collector->hasDoubt |= isNews;
        addNote(&student->notes, isNews ? &student->attention : NULL,
                "There is more than one %s. The one marked is %s, and not %s%s,"
                " because %s.",
                student->course->files[chosen->file], path.text, rivalPath.text,
                count > 2 ? " or any other" : "", why.reason);
    }
}

static void takeFiles(Collector *collector)
{
    Student *student = collector->student;
    const Course *course = student->course;
    const Copy *first = NULL;
    bool areApart = false;
    for (size_t file = 0; file < course->numFiles; file++) {
        const Copy *copy = chooseCopy(&collector->search, course, file);
        collector->chosen[file] = copy;
        first = first != NULL ? first : copy;
        areApart |= copy != NULL && copy->node->parent != first->node->parent;
    }
    if (first != NULL && !areApart && first->depth > 0 &&
        (first->depth > 1 || collector->numUploads > 1)) {
        Path path = pathTo(collector, first->node->parent);
        addNote(&student->notes, NULL, "The files are taken from %s.",
                path.text);
    }
    for (size_t file = 0; file < course->numFiles; file++) {
        const Copy *copy = collector->chosen[file];
        const char *name = course->files[file];
        const char *trouble = copy ? takeFile(collector, file) : "is missing";
        if (trouble != NULL) {
            student->trouble[file] = sentence(name, trouble);
        }
        if (copy != NULL && trouble != NULL) {
            addNote(&student->notes, &student->attention, "%s %s.", name,
                    trouble);
        } else if (copy != NULL) {
            noteSource(collector, copy, areApart);
            noteOtherCopies(collector, copy);
        }
    }
}

static void noteOtherCourse(Collector *collector)
{
    Student *student = collector->student;
    for (size_t i = 0; i < collector->search.numCopies; i++) {
        const Copy *copy = &collector->search.copies[i];
        if (copy->course != student->course &&
            copy->together >= FILES_IN_AN_ANSWER) {
            addNote(&student->notes, &student->attention,
                    "It is marked as %s. Its files for %s are not marked.",
                    student->course->title, copy->course->title);
            return;
        }
    }
}

void collectFiles(Student *student, Node *const uploads[], size_t numUploads,
                  const Course *only, Unpacker *unpacker)
{
    Collector collector = {.student = student,
                           .uploads = uploads,
                           .numUploads = numUploads,
                           .search = {.only = only, .unpacker = unpacker}};
    Search *search = &collector.search;
    unpacker->submissionBytes = 0;
    searchUploads(&collector);
    if (search->numUnreadable > 0 &&
        (numUploads > 1 || search->unreadable[0] != uploads[0])) {
        noteUnreadable(&collector);
    }
    student->course = search->refusal == NULL ? chooseCourse(search) : NULL;
    if (student->course == NULL) {
        giveUp(&collector);
    } else {
        takeFiles(&collector);
        noteOtherCourse(&collector);
    }
    searchFree(search);
    for (size_t i = 0; i < numUploads; i++) {
        nodeClose(uploads[i]);
    }
}
