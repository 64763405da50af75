#include "grader/intake/download.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

// The first rule that tells two copies of a file apart.
typedef struct {
    double lead;        // above 0 if the first copy is the better
    const char *reason; // to follow "because"
    bool isSure;        // the student could hardly have meant the other
} Rule;

// a4-1.zip is newer than a4.zip, whatever dates a copy has given them.
static double compareZips(const Node *a, const Node *b)
{
    if (a == NULL || b == NULL) {
        return 0;
    }
    int lead = copyNumber(a->name, b->name) - copyNumber(b->name, a->name);
    return lead != 0 ? lead : (double)(a->status.st_mtime - b->status.st_mtime);
}

// The right name is best, then the same in another case, then the last copy.
static int scoreName(const Node *node)
{
    int number = copyNumber(node->label.file, node->copyOf);
    return number > 0 ? number
                      : INT_MAX - (strcmp(node->label.file, node->copyOf) != 0);
}

static Rule compare(const Search *search, const Course *course, const Copy *a,
                    const Copy *b)
{
    // How many of the course's files are in the folder of each.
    const int withA = a->depth > 0 ? countFilesOf(course, a->node->parent) : 1;
    const int withB = b->depth > 0 ? countFilesOf(course, b->node->parent) : 1;
    const int inAnswer =
        (withA >= FILES_IN_AN_ANSWER) - (withB >= FILES_IN_AN_ANSWER);
    const Rule rules[] = {
        {!a->node->trouble - !b->node->trouble, "the other cannot be read",
         true},
        {a->order > 0 && b->order > 0 ? a->order - b->order : 0,
         "it was uploaded later", true},
        // A student's only answer may well be in a folder named "starter".
        {search->hasMainAnswer || inAnswer == 0 ? b->isSpare - a->isSpare : 0,
         "the other looks like a spare copy", true},
        {inAnswer, "it is beside the assignment's other files", true},
        {compareZips(a->zip, b->zip), "its zip is the newer", false},
        {withA - withB, "its folder has more of the assignment's files", false},
        {b->depth - a->depth, "it is nearer the top", false},
        {a->node->parent != b->node->parent ? (double)(b - a) : 0,
         "its folder comes first by name", false},
        {scoreName(a->node) - scoreName(b->node), "of its name", false}};
    size_t rule = 0;
    while (rule + 1 < COUNT_OF(rules) && rules[rule].lead == 0) {
        rule++;
    }
    return rules[rule];
}

static const Copy *chooseCopy(const Search *search, const Course *course,
                              const char *file)
{
    const Copy *best = NULL;
    for (size_t i = 0; i < search->numCopies; i++) {
        const Copy *copy = &search->copies[i];
        if (strcmp(copy->node->copyOf, file) == 0 &&
            (best == NULL || compare(search, course, copy, best).lead > 0)) {
            best = copy;
        }
    }
    return best;
}

// How many of the course's required files were sent.
static size_t countFound(const Search *search, const Course *course)
{
    size_t found = 0;
    for (size_t file = 0; file < course->numFiles; file++) {
        found += chooseCopy(search, course, course->files[file]) != NULL;
    }
    return found;
}

// The course that has the greatest share of its files there, or NULL.
static const Course *chooseCourse(const Search *search)
{
    const Course *best = NULL;
    double bestShare = 0;
    for (const Course *const *course = search->download->courses; *course;
         course++) {
        double share =
            (double)countFound(search, *course) / (double)(*course)->numFiles;
        best = share > bestShare ? *course : best;
        bestShare = share > bestShare ? share : bestShare;
    }
    return best;
}

// Names the closest rival, of the copies that differ from the chosen one.
static void noteRival(const Search *search, const Copy *chosen)
{
    Record *record = search->record;
    const Node *rival = NULL;
    Rule why = {.isSure = true};
    for (size_t i = 0; i < search->numCopies && why.isSure; i++) {
        const Node *other = search->copies[i].node;
        if (strcmp(other->copyOf, chosen->node->copyOf) == 0 &&
            !fileHasSameBytes(other->path, chosen->node->path)) {
            rival = other;
            why = compare(search, record->course, chosen, &search->copies[i]);
        }
    }
    if (rival != NULL) {
        Path path = nodePath(chosen->node, search->top);
        Path other = nodePath(rival, search->top);
        Path line = pathOf("There is more than one %s. The one marked is %s, "
                           "and not %s, because %s.",
                           rival->copyOf, path.text, other.text, why.reason);
        textAdd(&record->notes, "%s", line.text);
        // One such line is enough to make the teacher look.
        if (!why.isSure && record->attention.length == 0) {
            textAdd(&record->attention, "%s", line.text);
        }
    }
}

// Returns why the file cannot be marked, to follow its name; or NULL.
static const char *takeFile(const Search *search, const Copy *copy,
                            bool areApart, const char *to)
{
    const Node *node = copy->node;
    const char *right = node->copyOf;
    Record *record = search->record;
    Path from = nodePath(node, search->top);
    const char *trouble = node->trouble != NULL ? node->trouble
                          : node->status.st_size > MEGABYTE
                              ? "is larger than 1 MB"
                          : access(node->path, R_OK) != 0 ? "may not be read"
                                                          : NULL;
    if (trouble != NULL) {
        flag(record, "%s %s.", right, trouble);
        return trouble;
    }
    folderCopy(node->path, to, search->download->error);
    const bool isRight = strcmp(node->label.file, right) == 0;
    if (!isRight && textIsAlike(node->label.file, right)) {
        textAdd(&record->notes, "%s should be named %s.", from.text, right);
    } else if (!isRight || areApart) {
        textAdd(&record->notes, "%s is marked as %s.", from.text, right);
    }
    if (!node->isFromZip && !pathIsInside(node->path, search->top->path)) {
        flag(record, "%s is a link to a file outside the submission.",
             from.text);
    }
    noteRival(search, copy);
    return NULL;
}

static void takeFiles(Student *student, const Search *search)
{
    const Settings *settings = search->download->settings;
    Record *record = student->record;
    const Course *course = record->course;
    const Copy *first = NULL;
    bool areApart = false;
    for (const char *const *name = course->files; *name != NULL; name++) {
        const Copy *copy = chooseCopy(search, course, *name);
        first = first != NULL ? first : copy;
        areApart |= copy != NULL && copy->node->parent != first->node->parent;
    }
    if (first && !areApart && first->depth > 0 &&
        first->node->parent != search->top) {
        Path path = nodePath(first->node->parent, search->top);
        textAdd(&record->notes, "The files are taken from %s.", path.text);
    }
    for (size_t file = 0; course->files[file] != NULL; file++) {
        const char *name = course->files[file];
        const Copy *copy = chooseCopy(search, course, name);
        Path to = pathOf("%s/%s", student->folder, name);
        Path old =
            pathOf(SOURCES "/%s", settings->out.text, record->name.data, name);
        const bool wasMarked = settings->update && pathExists(old.text);
        const char *trouble = wasMarked ? NULL : "is missing";
        if (copy != NULL) {
            trouble = takeFile(search, copy, areApart, to.text);
            student->hasNewWork |= !fileHasSameBytes(old.text, to.text);
        } else if (wasMarked &&
                   folderCopy(old.text, to.text, search->download->error)) {
            flag(record,
                 "%s was not sent again, so the one that was marked before is "
                 "used.",
                 name);
        }
        if (trouble != NULL && file < course->numFiles) {
            student->trouble[file] = listPrintf(
                &search->download->class->strings, "%s %s", name, trouble);
        }
    }
}

static void noteOtherCourses(const Search *search)
{
    const Course *course = search->record->course;
    for (const Course *const *other = search->download->courses; *other;
         other++) {
        if (*other != course &&
            countFound(search, *other) >= FILES_IN_AN_ANSWER) {
            flag(search->record,
                 "It is marked as %s. Its files for %s are not marked.",
                 course->title, (*other)->title);
        }
    }
}

void chooseFiles(Student *student, const Search *search)
{
    student->record->course = search->refusal ? NULL : chooseCourse(search);
    if (student->record->course != NULL) {
        takeFiles(student, search);
        noteOtherCourses(search);
        return;
    }
    const Node *archive = search->refusal == NULL ? search->archive : NULL;
    const char *why = search->refusal ? search->refusal
                      : archive       ? archive->trouble
                                      : "has none of the course's files";
    student->hasNewWork = true;
    const bool hasName = archive != NULL && *archive->label.file != '\0';
    for (size_t file = 0; file < MAX_COURSE_FILES; file++) {
        student->trouble[file] =
            listPrintf(&search->download->class->strings, "%s %s",
                       hasName ? archive->label.file : "the submission", why);
    }
    if (archive == NULL) {
        flag(student->record, "The submission %s.", why);
    }
}
