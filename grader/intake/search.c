#include "grader/intake/download.h"

#include <stdlib.h>
#include <string.h>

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

static const char *limitPassed(const Search *search, Copy place)
{
    return search->numFiles > MAX_FILES ? BEYOND(MAX_FILES, "files")
           : search->numCopies > MAX_COPIES
               ? BEYOND(MAX_COPIES, "copies of the course's files")
           : search->numZips > MAX_ZIPS ? BEYOND(MAX_ZIPS, "zips")
           : place.depth > MAX_DEPTH    ? BEYOND(MAX_DEPTH, "nested folders")
           : place.zipDepth > MAX_ZIP_DEPTH
               ? BEYOND(MAX_ZIP_DEPTH, "nested zips")
           : search->innerZipBytes > MAX_SUBMISSION_MEGABYTES * MEGABYTE
               ? BEYOND(MAX_SUBMISSION_MEGABYTES, "MB of inner zips")
               : NULL;
}

static void noteUnread(Search *search, const Node *node, int depth)
{
    if (search->record != NULL && search->numUnread++ < MAX_LISTED) {
        Path path = nodePath(node, search->top);
        flag(search->record, "%s %s.", path.text, node->trouble);
    }
    if (search->archive == NULL && (nodeIsContainer(node) || depth == 0)) {
        search->archive = node;
    }
}

static void visitAll(Search *search, Nodes nodes, Copy place, bool isAnswer);

// `place` is what a copy that was found here would be.
static void visit(Search *search, Node *node, Copy place)
{
    place.node = node;
    place.order = place.order > 0 ? place.order : node->label.order;
    if (node->label.isLate || strcmp(node->name, "LATE.txt") == 0) {
        search->lateAt = node->label.isLate ? "Canvas" : "CourSys";
    }
    if (*node->copyOf != '\0') {
        search->copies[search->numCopies++] = place;
    } else if (node->kind == NODE_ARCHIVE &&
               textHasEnding(node->name, ".zip")) {
        search->numZips++;
        search->innerZipBytes += place.zip != NULL ? node->status.st_size : 0;
        place.zip = node;
        place.zipDepth++;
    }
    if (limitPassed(search, place) == NULL) {
        nodeOpen(node, OPEN_CODE, search->download);
    }
    Nodes children = {0};
    for (Node *child = node->first; child; child = child->next) {
        nodesAdd(&children, child);
    }
    search->numFiles += children.count;
    search->refusal = limitPassed(search, place);
    if (node->trouble != NULL && *node->copyOf == '\0') {
        noteUnread(search, node, place.depth);
    }
    place.isSpare |= place.depth++ > 0 && isSpareName(node->name);
    const size_t before = search->numAnswers;
    const bool isAnswer =
        countCourseFiles(node, search->download) >= FILES_IN_AN_ANSWER;
    search->numAnswers += isAnswer;
    search->hasMainAnswer |= isAnswer && !place.isSpare;
    visitAll(search, children, place, isAnswer);
    search->numZippedAnswers +=
        place.zip == node && search->numAnswers > before;
    free(children.items);
}

static int compareNewestFirst(const void *first, const void *second)
{
    const Node *a = *(Node *const *)first;
    const Node *b = *(Node *const *)second;
    return a->label.order != b->label.order
               ? (a->label.order < b->label.order ? 1 : -1)
               : strcmp(a->path, b->path);
}

// A newer upload with an answer in a zip replaces older zips and folders. Loose
// files are all kept, since a student who does not zip sends them one by one.
static void visitAll(Search *search, Nodes nodes, Copy place, bool isAnswer)
{
    if (nodes.count > 1) {
        qsort(nodes.items, nodes.count, sizeof(Node *), compareNewestFirst);
    }
    const Node *newest = NULL;
    for (size_t i = 0; i < nodes.count && search->refusal == NULL; i++) {
        Node *node = nodes.items[i];
        const size_t before = search->numZippedAnswers;
        Copy below = place;
        below.isSpare |= isAnswer && nodeIsContainer(node);
        if (newest != NULL && search->record != NULL && nodeIsContainer(node) &&
            node->label.order > 0 && node->label.order < newest->label.order) {
            textAdd(&search->record->notes,
                    "%s is marked and %s is not, because it is the newer "
                    "upload.",
                    newest->name, node->name);
        } else if (node->kind != NODE_CLUTTER) {
            visit(search, node, below);
        }
        if (node->label.order > 0 && search->numZippedAnswers > before) {
            newest = node;
        }
    }
}

Search searchUploads(Nodes uploads, Record *record, Download *download)
{
    const Node *first = uploads.items[0];
    Search search = {.download = download,
                     .record = record,
                     .top = uploads.count == 1 ? first : first->parent};
    visitAll(&search, uploads, (Copy){0}, false);
    if (search.numUnread > MAX_LISTED) {
        textAdd(&record->notes, "Another %zu cannot be read either.",
                search.numUnread - MAX_LISTED);
    }
    return search;
}
