#include "grader/intake/search.h"

#include "common/base/alloc.h"
#include "grader/intake/bounds.h"
#include "grader/intake/names.h"

// Where the search has got to.
typedef struct {
    size_t upload;
    const Node *zip;
    int depth;
    int zipDepth;
    bool isSpare;
} Place;

static bool isWanted(const Course *course, const Course *only)
{
    return only == NULL || course == only;
}

static bool isCopyOf(const Node *node, const char *file)
{
    return !nodeIsContainer(node) &&
           isSameButForCopy(parseUploadName(node->name).original, file);
}

static int countFilesOf(const Course *course, const Node *container)
{
    int count = 0;
    for (size_t file = 0; file < course->numFiles; file++) {
        bool found = false;
        for (size_t i = 0; i < container->numChildren && !found; i++) {
            found = isCopyOf(container->children[i], course->files[file]);
        }
        count += found;
    }
    return count;
}

int countCourseFiles(const Node *container, const Course *only)
{
    int most = 0;
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        int count =
            isWanted(*course, only) ? countFilesOf(*course, container) : 0;
        most = count > most ? count : most;
    }
    return most;
}

static void addUnreadable(Search *search, const Node *node)
{
    search->unreadable = reallocate(
        search->unreadable, (search->numUnreadable + 1) * sizeof(Node *));
    search->unreadable[search->numUnreadable++] = node;
}

// Adds the node for each course that has a file of its name.
static void visitFile(Search *search, const Node *node, Place place)
{
    size_t before = search->numCopies;
    for (const Course *const *at = COURSES; *at != NULL; at++) {
        const Course *course = *at;
        for (size_t file = 0; file < course->numFiles; file++) {
            if (!isWanted(course, search->only) ||
                !isCopyOf(node, course->files[file])) {
                continue;
            }
            if (search->numCopies == MAX_COPIES) {
                search->refusal = "holds more than the limit of " TEXT_OF(
                    MAX_COPIES) " copies of the course's files";
                return;
            }
            int together =
                place.depth > 0 ? countFilesOf(course, node->parent) : 1;
            search->copies = reallocate(search->copies,
                                        (search->numCopies + 1) * sizeof(Copy));
            search->copies[search->numCopies++] =
                (Copy){node,      course,      file,     place.upload,
                       place.zip, place.depth, together, place.isSpare};
        }
    }
    if (search->numCopies == before && node->kind == NODE_BROKEN) {
        addUnreadable(search, node);
    } else if (search->numCopies == before) {
        search->hasOtherCode |=
            hasEnding(node->name, ".c") || hasEnding(node->name, ".cpp");
    }
}

static const char *limitPassed(const Search *search, Place place)
{
    if (search->numEntries > MAX_ENTRIES) {
        return "holds more than the limit of " TEXT_OF(MAX_ENTRIES) " files";
    }
    if (search->numZips > MAX_ZIPS) {
        return "holds more than the limit of " TEXT_OF(MAX_ZIPS) " zips";
    }
    if (place.depth > MAX_DEPTH) {
        return "has folders nested beyond the limit of " TEXT_OF(MAX_DEPTH);
    }
    if (place.zipDepth > MAX_ZIP_DEPTH) {
        return "has zips nested beyond the limit of " TEXT_OF(MAX_ZIP_DEPTH);
    }
    return NULL;
}

static void visit(Search *search, Node *node, Place place)
{
    if (node->kind == NODE_ZIP && place.depth > 0 &&
        !hasEnding(node->name, ".zip")) {
        nodeSetBroken(node, "is not opened, because it is not a zip");
    }
    if (node->kind == NODE_ZIP) {
        search->numZips++;
        place.zipDepth++;
        place.zip = place.depth > 0 ? node : NULL;
    }
    search->refusal = limitPassed(search, place);
    if (search->refusal != NULL) {
        return;
    }
    if (!nodeIsContainer(node)) {
        visitFile(search, node, place);
        return;
    }
    nodeOpen(node, search->unpacker);
    if (node->isOverLimit) {
        search->refusal = node->trouble;
    } else if (node->trouble != NULL) {
        addUnreadable(search, node);
    }
    search->numEntries += node->numChildren;
    place.isSpare |= place.depth > 0 && isSpareName(node->name);
    place.depth++;

    Place below = place;
    below.isSpare |= countCourseFiles(node, search->only) >= FILES_IN_AN_ANSWER;
    for (size_t i = 0; i < node->numChildren && !search->refusal; i++) {
        Node *child = node->children[i];
        visit(search, child, nodeIsContainer(child) ? below : place);
    }
}

void searchUpload(Search *search, Node *upload, size_t number)
{
    if (search->refusal == NULL) {
        visit(search, upload, (Place){.upload = number});
    }
}

bool searchFoundAnswer(const Search *search, size_t upload)
{
    for (size_t i = 0; i < search->numCopies; i++) {
        if (search->copies[i].upload == upload &&
            search->copies[i].together >= FILES_IN_AN_ANSWER) {
            return true;
        }
    }
    return false;
}

bool searchFoundSeveralAnswers(const Search *search)
{
    const Copy *first = NULL;
    for (size_t i = 0; i < search->numCopies; i++) {
        const Copy *copy = &search->copies[i];
        if (copy->together >= FILES_IN_AN_ANSWER && !copy->isSpare) {
            first = first != NULL ? first : copy;
            if (copy->node->parent != first->node->parent) {
                return true;
            }
        }
    }
    return false;
}

void searchFree(Search *search)
{
    free(search->copies);
    free(search->unreadable);
}
