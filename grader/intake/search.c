#include "grader/intake/download.h"

#include <string.h>

#include "common/base/alloc.h"

static bool isCopyOf(const Node *node, const char *file)
{
    return (node->kind == NODE_FILE || node->kind == NODE_BROKEN) &&
           copyNumber(node->label.file, file) >= 0;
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
        int count = only == NULL || only == *course
                        ? countFilesOf(*course, container)
                        : 0;
        most = count > most ? count : most;
    }
    return most;
}

// Adds a copy for each course that has a file of the node's name. Returns
// whether any has.
static bool addCopies(Search *search, Copy copy)
{
    const Course *only = search->download->request->only;
    const size_t before = search->numCopies;
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        copy.course = *course;
        for (copy.file = 0; (*course)->files[copy.file]; copy.file++) {
            if ((only != NULL && only != *course) ||
                !isCopyOf(copy.node, (*course)->files[copy.file])) {
                continue;
            }
            copy.together =
                copy.depth > 0 ? countFilesOf(*course, copy.node->parent) : 1;
            search->hasAnswer |= copy.together >= FILES_IN_AN_ANSWER;
            search->hasMainAnswer |=
                copy.together >= FILES_IN_AN_ANSWER && !copy.isSpare;
            search->copies = reallocate(search->copies,
                                        (search->numCopies + 1) * sizeof copy);
            search->copies[search->numCopies++] = copy;
        }
    }
    return search->numCopies > before;
}

static const char *limitPassed(const Search *search, int depth, int zipDepth)
{
    return search->numFiles > MAX_FILES ? BEYOND(MAX_FILES, "files")
           : search->numCopies > MAX_COPIES
               ? BEYOND(MAX_COPIES, "copies of the course's files")
           : search->numZips > MAX_ZIPS ? BEYOND(MAX_ZIPS, "zips")
           : depth > MAX_DEPTH          ? BEYOND(MAX_DEPTH, "nested folders")
           : zipDepth > MAX_ZIP_DEPTH   ? BEYOND(MAX_ZIP_DEPTH, "nested zips")
           : search->innerZipBytes > MAX_SUBMISSION_MEGABYTES * MEGABYTE
               ? BEYOND(MAX_SUBMISSION_MEGABYTES, "MB of inner zips")
               : NULL;
}

static void visitAll(Search *search, Node *const nodes[], size_t count,
                     Copy place, int zipDepth);

// `place` is what a copy that was found here would be.
static void visit(Search *search, Node *node, Copy place, int zipDepth)
{
    place.node = node;
    place.order = place.order > 0 ? place.order : node->label.order;
    if (node->label.isLate) {
        search->lateAt = "Canvas";
    } else if (strcmp(node->name.data, "LATE.txt") == 0) {
        search->lateAt = "CourSys";
    }
    const bool isCopy = addCopies(search, place);
    if (node->kind == NODE_ARCHIVE && textHasEnding(node->name.data, ".zip")) {
        search->numZips++;
        search->innerZipBytes += place.zip != NULL ? node->status.st_size : 0;
        place.zip = node;
        zipDepth++;
    }
    if (limitPassed(search, place.depth, zipDepth) == NULL) {
        nodeOpen(node, OPEN_CODE, search->download);
    }
    search->numFiles += node->numChildren;
    search->refusal = limitPassed(search, place.depth, zipDepth);
    if (node->trouble != NULL && !isCopy) {
        Path path = nodePath(node, search->top);
        listPrintf(&search->troubles, "%s %s.", path.text, node->trouble);
        if (!search->archive && (nodeIsContainer(node) || place.depth == 0)) {
            search->archive = node;
        }
    }
    place.isSpare |= place.depth++ > 0 && isSpareName(node->name.data);
    visitAll(search, node->children, node->numChildren, place, zipDepth);
}

static int compareNewestFirst(const void *first, const void *second)
{
    const Node *a = *(Node *const *)first;
    const Node *b = *(Node *const *)second;
    return a->label.order != b->label.order
               ? (a->label.order < b->label.order ? 1 : -1)
               : strcmp(a->path.data, b->path.data);
}

// A newer upload with an answer in a zip replaces older zips and folders. Loose
// files are all kept, since a student who does not zip sends them one by one.
static void visitAll(Search *search, Node *const nodes[], size_t count,
                     Copy place, int zipDepth)
{
    if (count == 0) {
        return;
    }
    const size_t size = count * sizeof(Node *);
    Node **sorted = memcpy(allocate(size), nodes, size);
    qsort(sorted, count, sizeof(Node *), compareNewestFirst);
    const bool isAnswer =
        place.depth > 0 &&
        countCourseFiles(place.node, search->download->request->only) >=
            FILES_IN_AN_ANSWER;
    const Node *newest = NULL;
    for (size_t i = 0; i < count && search->refusal == NULL; i++) {
        Node *node = sorted[i];
        size_t next = search->numCopies;
        Copy below = place;
        below.isSpare |= isAnswer && nodeIsContainer(node);
        if (newest != NULL && nodeIsContainer(node) && node->label.order > 0 &&
            node->label.order < newest->label.order) {
            textAdd(&search->notes,
                    "%s is marked and %s is not, because it is the newer "
                    "upload.",
                    newest->name.data, node->name.data);
        } else if (node->kind != NODE_CLUTTER) {
            visit(search, node, below, zipDepth);
        }
        for (; node->label.order > 0 && next < search->numCopies; next++) {
            const Copy *copy = &search->copies[next];
            if (copy->zip != place.zip &&
                copy->together >= FILES_IN_AN_ANSWER) {
                newest = node;
            }
        }
    }
    free(sorted);
}

Search searchUploads(Node *const uploads[], size_t count, Download *download)
{
    Search search = {.download = download,
                     .top = count == 1 ? uploads[0] : uploads[0]->parent};
    visitAll(&search, uploads, count, (Copy){0}, 0);
    return search;
}

void searchFree(Search *search)
{
    free(search->copies);
    strbufFree(&search->notes);
    listFree(&search->troubles);
}
