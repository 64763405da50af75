#include "grader/intake/rank.h"

#include <limits.h>
#include <string.h>

#include "grader/intake/names.h"

// The rules, from the one that counts most.
typedef enum {
    BY_READABLE,
    BY_UPLOAD,
    BY_SPARE,
    BY_ANSWER,
    BY_ZIP,
    BY_COMPANY,
    BY_DEPTH,
    BY_FOLDER,
    BY_NAME,
    NUM_RULES
} Rule;

static const Preference PREFERENCES[NUM_RULES] = {
    [BY_READABLE] = {"the other cannot be read", true},
    [BY_UPLOAD] = {"it was uploaded later", true},
    [BY_SPARE] = {"the other looks like a spare copy", true},
    [BY_ANSWER] = {"it is beside the assignment's other files", true},
    [BY_ZIP] = {"its zip is the newer", false},
    [BY_COMPANY] = {"its folder has more of the assignment's files", false},
    [BY_DEPTH] = {"it is nearer the top", false},
    [BY_FOLDER] = {"its folder comes first by name", false},
    [BY_NAME] = {"of its name", false}};

static bool isAnswer(const Copy *copy)
{
    return copy->together >= FILES_IN_AN_ANSWER;
}

// A student may well work in a folder named "starter". It is a spare only if
// the answer is somewhere else too.
static bool hasAnswerOutsideSpares(const Search *search, const Course *course)
{
    for (size_t i = 0; i < search->numCopies; i++) {
        const Copy *copy = &search->copies[i];
        if (copy->course == course && isAnswer(copy) && !copy->isSpare) {
            return true;
        }
    }
    return false;
}

static int sign(long long difference)
{
    return (difference > 0) - (difference < 0);
}

// a4-1.zip is newer than a4.zip, whatever dates a copy has given them.
static int compareZips(const Node *a, const Node *b)
{
    if (a == NULL || b == NULL) {
        return 0;
    }
    return isSameButForCopy(a->name, b->name) &&
                   copyNumber(a->name) != copyNumber(b->name)
               ? copyNumber(a->name) - copyNumber(b->name)
               : sign(a->time - b->time);
}

// The right name is best, then the same in another case, then the last copy.
static int scoreName(const Copy *copy)
{
    const char *name = copy->node->name;
    if (strcmp(name, copy->course->files[copy->file]) == 0) {
        return INT_MAX;
    }
    return copyNumber(name) == 0 ? INT_MAX - 1 : copyNumber(name);
}

// Canvas's files may lie in one folder, when AS=one is given for them.
static int compareUploads(const Copy *a, const Copy *b)
{
    if (a->upload != b->upload) {
        return a->upload < b->upload ? 1 : -1;
    }
    unsigned long long first = parseUploadName(a->node->name).fileNumber;
    unsigned long long second = parseUploadName(b->node->name).fileNumber;
    return a->node->parent == b->node->parent
               ? (first > second) - (first < second)
               : 0;
}

// Returns the first rule that tells the copies apart, and whether it is for a.
static Rule compare(const Search *search, const Copy *a, const Copy *b,
                    bool *isBetter)
{
    const int lead[NUM_RULES] = {
        [BY_READABLE] = (a->node->trouble == NULL) - (b->node->trouble == NULL),
        [BY_UPLOAD] = compareUploads(a, b),
        [BY_SPARE] = hasAnswerOutsideSpares(search, a->course)
                         ? b->isSpare - a->isSpare
                         : 0,
        [BY_ANSWER] = isAnswer(a) - isAnswer(b),
        [BY_ZIP] = compareZips(a->zip, b->zip),
        [BY_COMPANY] = a->together - b->together,
        [BY_DEPTH] = b->depth - a->depth,
        [BY_FOLDER] = a->node->parent != b->node->parent ? sign(b - a) : 0,
        [BY_NAME] = scoreName(a) - scoreName(b)};
    Rule rule = BY_READABLE;
    while (rule < BY_NAME && lead[rule] == 0) {
        rule++;
    }
    *isBetter = lead[rule] > 0;
    return rule;
}

const Copy *chooseCopy(const Search *search, const Course *course, size_t file)
{
    const Copy *best = NULL;
    for (size_t i = 0; i < search->numCopies; i++) {
        const Copy *copy = &search->copies[i];
        if (copy->course == course && copy->file == file) {
            bool isBetter = true;
            if (best != NULL) {
                compare(search, copy, best, &isBetter);
            }
            best = isBetter ? copy : best;
        }
    }
    return best;
}

Preference explainChoice(const Search *search, const Copy *chosen,
                         const Copy *other)
{
    bool isBetter;
    return PREFERENCES[compare(search, chosen, other, &isBetter)];
}

const Course *chooseCourse(const Search *search)
{
    const Course *best = NULL;
    double bestShare = 0;
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        int found = 0;
        for (size_t file = 0; file < (*course)->numFiles; file++) {
            found += chooseCopy(search, *course, file) != NULL;
        }
        double share = found / (double)(*course)->numFiles;
        if (share > bestShare) {
            best = *course;
            bestShare = share;
        }
    }
    return best;
}
