#include "grader/intake/download.h"

#include <errno.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/base/number.h"
#include "common/base/utf8.h"

// A name that is not UTF-8 is from an old Windows zip, in code page 437.
static Path readable(const char *name)
{
    static const char letters[] = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";
    Path clean = {""};
    for (char *end = clean.text; *name != '\0';) {
        int byte = (unsigned char)*name;
        Rune rune = utf8Next(&name);
        if (rune == RUNE_INVALID) {
            const char *letter = letters;
            for (; byte >= RUNE_ASCII_END; byte--) {
                rune = *letter != '\0' ? utf8Next(&letter) : '?';
            }
        }
        end += utf8Put(end, runeIsControl(rune) ? '?' : rune);
    }
    return clean;
}

// Reads the node's status. Returns why it cannot be used, or NULL.
static const char *readStatus(Node *node)
{
    struct stat *status = &node->status;
    if ((node->isFromZip ? lstat : stat)(node->path, status) != 0 ||
        S_ISLNK(status->st_mode)) {
        return !node->isFromZip && errno == EACCES
                   ? "may not be read"
                   : "is a link that leads nowhere";
    }
    for (const Node *above = node->parent; above; above = above->parent) {
        if (above->status.st_dev == status->st_dev &&
            above->status.st_ino == status->st_ino) {
            return "is a link to a folder that it is in";
        }
    }
    return S_ISDIR(status->st_mode) || S_ISREG(status->st_mode)
               ? NULL
               : "is neither a file nor a folder";
}

static const char *findCourseFile(const char *name, const Download *download)
{
    for (size_t i = 0; download->courses[i] != NULL; i++) {
        for (const char *const *file = download->courses[i]->files; *file;
             file++) {
            if (copyNumber(name, *file) >= 0) {
                return *file;
            }
        }
    }
    return "";
}

void nodesAdd(Nodes *nodes, Node *node)
{
    nodes->items =
        reallocate(nodes->items, (nodes->count + 1) * sizeof(Node *));
    nodes->items[nodes->count++] = node;
}

Node *nodeNew(Node *parent, const char *path, const char *name,
              Download *download)
{
    List *strings = &download->class->strings;
    Path clean = readable(name);
    Node *node = allocate(sizeof *node);
    nodesAdd(&download->all, node);
    node->name = listAdd(strings, clean.text);
    node->path = listAdd(strings, path);
    node->copyOf = "";
    node->parent = parent;
    node->isFromZip =
        parent != NULL && (parent->isFromZip || parent->kind == NODE_ARCHIVE);
    node->label = labelRead(node->name, strings);
    node->trouble = readStatus(node);
    if (parent != NULL && isClutter(name)) {
        node->kind = NODE_CLUTTER;
        node->label = (Label){.file = node->name};
    } else if (node->trouble == NULL && S_ISDIR(node->status.st_mode)) {
        node->kind = NODE_FOLDER;
    } else if (node->trouble == NULL &&
               (isArchiveName(name) ||
                (!parent && !textHasEnding(name, ".c")))) {
        node->kind = NODE_ARCHIVE;
    } else {
        node->kind = node->trouble != NULL ? NODE_BROKEN : NODE_FILE;
        node->copyOf = findCourseFile(node->label.file, download);
    }
    return node;
}

bool nodeIsContainer(const Node *node)
{
    return node->kind == NODE_FOLDER || node->kind == NODE_ARCHIVE;
}

bool nodeMayBeWork(const Node *node)
{
    return nodeIsContainer(node) ||
           (node->kind == NODE_FILE && textHasEnding(node->name, ".c"));
}

// Canvas never gives one id to two names, or one number to two zips.
static bool clashes(const Node *node)
{
    const Label *a = &node->label;
    for (const Node *other = node->parent->first; other; other = other->next) {
        const Label *b = &other->label;
        if (b->id != NULL && strcmp(a->id, b->id) == 0 &&
            (strcmp(a->student, b->student) != 0 ||
             (a->order == b->order && node->kind == other->kind &&
              nodeIsContainer(node) && copyNumber(a->file, b->file) < 0))) {
            return true;
        }
    }
    return false;
}

// A container is a site's if that site named at least half of its folders, zips
// and C files. Any other name that looks like a site's is chance.
static void dropChanceLabels(Node *container)
{
    size_t named[NUM_SITES] = {0};
    size_t work = 0;
    for (Node *child = container->first; child; child = child->next) {
        if (child->label.site == CANVAS && clashes(child)) {
            child->label.site = NO_SITE;
        }
        work += nodeMayBeWork(child);
        named[child->label.site] += nodeMayBeWork(child);
    }
    for (Node *child = container->first; child; child = child->next) {
        const Site site = child->label.site;
        if (site == NO_SITE || work == 0 || 2 * named[site] < work) {
            child->label = (Label){.file = child->label.file};
        }
    }
}

void nodeOpen(Node *node, Opening opening, Download *download)
{
    const bool isArchive = node->kind == NODE_ARCHIVE;
    // A zip that is too large for one student's may be a section's.
    if (!isArchive ||
        node->status.st_size > MAX_SUBMISSION_MEGABYTES * MEGABYTE) {
        opening = OPEN_ALL;
    }
    if (!nodeIsContainer(node) || node->opened >= opening ||
        errorIsSet(download->error)) {
        return;
    }
    node->first = NULL;
    node->opened = opening;
    node->trouble = NULL;
    Path folder =
        isArchive ? unzip(node, opening, download) : pathOf("%s", node->path);
    List names = {0};
    if (!folderList(folder.text, &names, &(Error){0}) && !isArchive) {
        node->trouble = "is a folder that may not be read";
    }
    for (size_t i = names.count; i-- > 0;) {
        Path path = pathOf("%s/%s", folder.text, names.items[i]);
        Node *child = nodeNew(node, path.text, names.items[i], download);
        child->next = node->first;
        node->first = child;
    }
    listFree(&names);
    dropChanceLabels(node);
}

Path nodePath(const Node *node, const Node *top)
{
    if (node->parent == top || node->parent == NULL ||
        node->parent->parent == NULL || node == top) {
        return pathOf("%s", node->name);
    }
    Path above = nodePath(node->parent, top);
    return pathOf("%s/%s", above.text, node->name);
}

int countFilesOf(const Course *course, const Node *container)
{
    int count = 0;
    for (size_t file = 0; file < course->numFiles; file++) {
        const Node *child = container->first;
        while (child && strcmp(child->copyOf, course->files[file]) != 0) {
            child = child->next;
        }
        count += child != NULL;
    }
    return count;
}

int countCourseFiles(const Node *container, const Download *download)
{
    int most = 0;
    for (size_t i = 0; download->courses[i] != NULL; i++) {
        most = larger(most, countFilesOf(download->courses[i], container));
    }
    return most;
}
