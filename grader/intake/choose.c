#include "grader/intake/download.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

enum { MAX_LISTED = 5 }; // things that cannot be read; the rest are counted

void flag(Record *record, const char *format, ...)
{
    StrBuf line = {0};
    va_list values;
    va_start(values, format);
    strbufVprintf(&line, format, values);
    va_end(values);
    textAdd(&record->notes, "%s", line.data);
    textAdd(&record->attention, "%s", line.data);
    strbufFree(&line);
}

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
    int lead = copyNumber(a->name.data, b->name.data) -
               copyNumber(b->name.data, a->name.data);
    return lead != 0 ? lead : (double)(a->status.st_mtime - b->status.st_mtime);
}

// The right name is best, then the same in another case, then the last copy.
static int scoreName(const Copy *copy)
{
    const char *right = copy->course->files[copy->file];
    const char *name = copy->node->label.file;
    int number = copyNumber(name, right);
    return number > 0 ? number : INT_MAX - (strcmp(name, right) != 0);
}

static Rule compare(const Search *search, const Copy *a, const Copy *b)
{
    const Rule rules[] = {
        {!a->node->trouble - !b->node->trouble, "the other cannot be read",
         true},
        {a->order > 0 && b->order > 0 ? a->order - b->order : 0,
         "it was uploaded later", true},
        // A student may well do their work in a folder named "starter".
        {search->hasMainAnswer ? b->isSpare - a->isSpare : 0,
         "the other looks like a spare copy", true},
        {(a->together >= FILES_IN_AN_ANSWER) -
             (b->together >= FILES_IN_AN_ANSWER),
         "it is beside the assignment's other files", true},
        {compareZips(a->zip, b->zip), "its zip is the newer", false},
        {a->together - b->together,
         "its folder has more of the assignment's files", false},
        {b->depth - a->depth, "it is nearer the top", false},
        {a->node->parent != b->node->parent ? (double)(b - a) : 0,
         "its folder comes first by name", false},
        {scoreName(a) - scoreName(b), "of its name", false}};
    size_t rule = 0;
    while (rule + 1 < COUNT_OF(rules) && rules[rule].lead == 0) {
        rule++;
    }
    return rules[rule];
}

static const Copy *chooseCopy(const Search *search, const Course *course,
                              size_t file)
{
    const Copy *best = NULL;
    for (size_t i = 0; i < search->numCopies; i++) {
        const Copy *copy = &search->copies[i];
        if (copy->course == course && copy->file == file &&
            (best == NULL || compare(search, copy, best).lead > 0)) {
            best = copy;
        }
    }
    return best;
}

// The course that has the greatest share of its files there, or NULL.
static const Course *chooseCourse(const Search *search)
{
    const Course *best = NULL;
    double bestShare = 0;
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        int found = 0;
        for (size_t file = 0; file < (*course)->numFiles; file++) {
            found += chooseCopy(search, *course, file) != NULL;
        }
        if (found / (double)(*course)->numFiles > bestShare) {
            bestShare = found / (double)(*course)->numFiles;
            best = *course;
        }
    }
    return best;
}

// Names the closest rival, of the copies that differ from the chosen one.
static void noteRival(const Search *search, const Copy *chosen, Record *record)
{
    const Copy *rival = NULL;
    Rule why = {0};
    for (size_t i = 0; i < search->numCopies; i++) {
        const Copy *other = &search->copies[i];
        if (other->course == chosen->course && other->file == chosen->file &&
            (rival == NULL || why.isSure) &&
            !fileHasSameBytes(other->node->path.data,
                              chosen->node->path.data)) {
            rival = other;
            why = compare(search, chosen, other);
        }
    }
    if (rival != NULL) {
        Path path = nodePath(chosen->node, search->top);
        Path other = nodePath(rival->node, search->top);
        Path line = pathOf("There is more than one %s. The one marked is %s, "
                           "and not %s, because %s.",
                           chosen->course->files[chosen->file], path.text,
                           other.text, why.reason);
        textAdd(&record->notes, "%s", line.text);
        // One such line is enough to make the teacher look.
        if (!why.isSure && record->attention.length == 0) {
            textAdd(&record->attention, "%s", line.text);
        }
    }
}

// Returns why the file cannot be marked, to follow its name; or NULL.
static const char *takeFile(const Search *search, const Copy *copy,
                            bool areApart, Student *student)
{
    const Node *node = copy->node;
    const char *right = copy->course->files[copy->file];
    Record *record = student->record;
    Path from = nodePath(node, search->top);
    Path to = pathOf("%s/%s", student->folder.data, right);
    const char *trouble =
        node->trouble != NULL ? node->trouble
        : node->status.st_size > MAX_FILE_MEGABYTES * MEGABYTE
            ? "is larger than " TEXT_OF(MAX_FILE_MEGABYTES) " MB"
        : access(node->path.data, R_OK) != 0 ? "may not be read"
                                             : NULL;
    if (trouble != NULL) {
        flag(record, "%s %s.", right, trouble);
        return trouble;
    }
    folderCopy(node->path.data, to.text, search->download->error);
    const bool isRight = strcmp(node->label.file, right) == 0;
    if (!isRight && copyNumber(node->label.file, right) == 0) {
        textAdd(&record->notes, "%s should be named %s.", from.text, right);
    } else if (!isRight || areApart) {
        textAdd(&record->notes, "%s is marked as %s.", from.text, right);
    }
    if (!node->isFromZip &&
        !pathIsInside(node->path.data, search->top->path.data)) {
        flag(record, "%s is a link to a file outside the submission.",
             from.text);
    }
    noteRival(search, copy, record);
    return NULL;
}

static void setTrouble(Student *student, size_t file, const char *subject,
                       const char *trouble)
{
    StrBuf text = {0};
    strbufPrintf(&text, "%s %s", subject, trouble);
    student->trouble[file] = text.data;
}

static void takeFiles(Student *student, const Search *search)
{
    Record *record = student->record;
    const Course *course = record->course;
    const Copy *chosen[MAX_COURSE_FILES] = {NULL};
    const Copy *first = NULL;
    bool areApart = false;
    for (size_t file = 0; course->files[file] != NULL; file++) {
        const Copy *copy = chosen[file] = chooseCopy(search, course, file);
        first = first != NULL ? first : copy;
        areApart |= copy != NULL && copy->node->parent != first->node->parent;
    }
    if (first && !areApart && first->depth > 0 &&
        first->node->parent != search->top) {
        Path path = nodePath(first->node->parent, search->top);
        textAdd(&record->notes, "The files are taken from %s.", path.text);
    }
    for (size_t file = 0; course->files[file] != NULL; file++) {
        student->isMissing[file] = chosen[file] == NULL;
        const char *trouble =
            chosen[file] ? takeFile(search, chosen[file], areApart, student)
                         : "is missing";
        if (trouble != NULL && file < course->numFiles) {
            setTrouble(student, file, course->files[file], trouble);
        }
    }
    for (size_t i = 0; i < search->numCopies; i++) {
        const Copy *copy = &search->copies[i];
        if (copy->course != course && copy->together >= FILES_IN_AN_ANSWER) {
            flag(record, "It is marked as %s. Its files for %s are not marked.",
                 course->title, copy->course->title);
            break;
        }
    }
}

static void giveUp(Student *student, const Search *search)
{
    const Node *archive = search->refusal == NULL ? search->archive : NULL;
    const char *why = search->refusal ? search->refusal
                      : archive       ? archive->trouble
                                      : "has none of the course's files";
    for (size_t file = 0; file < MAX_COURSE_FILES; file++) {
        setTrouble(student, file,
                   archive && *archive->label.file ? archive->label.file
                                                   : "the submission",
                   why);
    }
    if (archive == NULL) {
        flag(student->record, "The submission %s.", why);
    }
}

void chooseFiles(Student *student, const Search *search)
{
    Record *record = student->record;
    const Course *course = search->refusal ? NULL : chooseCourse(search);
    record->course = course;
    textAdd(&record->notes, "%s", textOf(&search->notes));
    if (course != NULL) {
        takeFiles(student, search);
    }
    for (size_t i = 0; i < search->troubles.count && i < MAX_LISTED; i++) {
        flag(record, "%s", search->troubles.items[i]);
    }
    if (search->troubles.count > MAX_LISTED) {
        textAdd(&record->notes, "Another %zu cannot be read either.",
                search->troubles.count - MAX_LISTED);
    }
    if (course == NULL) {
        giveUp(student, search);
    }
}
