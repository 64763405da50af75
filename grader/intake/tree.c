#include "grader/intake/download.h"

#include <errno.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/base/utf8.h"

// A name that is not UTF-8 is from an old Windows zip, in code page 437.
static void setName(Node *node, const char *name)
{
    static const char letters[] = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";
    strbufAppend(&node->name, "");
    while (*name != '\0') {
        int byte = (unsigned char)*name;
        Rune rune = utf8Next(&name);
        if (rune == RUNE_INVALID) {
            const char *letter = letters;
            for (; byte >= RUNE_ASCII_END; byte--) {
                rune = *letter != '\0' ? utf8Next(&letter) : '?';
            }
        }
        char text[UTF8_MAX + 1] = "";
        utf8Put(text, runeIsControl(rune) ? '?' : rune);
        strbufAppend(&node->name, text);
    }
}

static bool isArchiveName(const char *name)
{
    static const char *const endings[] = {".zip", ".rar", ".7z",  ".tar",
                                          ".gz",  ".tgz", ".bz2", ".xz"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (textHasEnding(name, endings[i])) {
            return true;
        }
    }
    return false;
}

// Reads the node's status. Returns why it cannot be used, or NULL.
static const char *readStatus(Node *node)
{
    struct stat *status = &node->status;
    if ((node->isFromZip ? lstat : stat)(node->path.data, status) != 0 ||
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
    if (!S_ISDIR(status->st_mode) && !S_ISREG(status->st_mode)) {
        return "is neither a file nor a folder";
    }
    return NULL;
}

static Node *nodeNew(Node *parent, const char *path, const char *name)
{
    Node *node = allocate(sizeof *node);
    node->parent = parent;
    node->isFromZip =
        parent != NULL && (parent->isFromZip || parent->kind == NODE_ARCHIVE);
    strbufAppend(&node->path, path);
    setName(node, name);
    node->label = labelRead(node->name.data);
    node->trouble = readStatus(node);
    if (parent != NULL && isClutter(name)) {
        node->kind = NODE_CLUTTER;
        labelClear(&node->label);
    } else if (node->trouble != NULL) {
        node->kind = NODE_BROKEN;
    } else if (S_ISDIR(node->status.st_mode)) {
        node->kind = NODE_FOLDER;
    } else if (isArchiveName(name) || (!parent && !textHasEnding(name, ".c"))) {
        node->kind = NODE_ARCHIVE;
    }
    return node;
}

// The root has the name that the user knows it by: a link's own, and never ".".
Node *treeNew(const char *path, Error *error)
{
    Path absolute;
    if (!pathMakeAbsolute(path, &absolute, error)) {
        errorSet(error, "there is no folder or zip named %s", path);
        return NULL;
    }
    Path typed = pathOf("/%s", path);
    for (size_t end = strlen(typed.text);
         end > 1 && typed.text[--end] == '/';) {
        typed.text[end] = '\0';
    }
    const char *name = strrchr(typed.text, '/') + 1;
    if (name[strspn(name, ".")] == '\0') {
        name = strrchr(absolute.text, '/') + 1;
    }
    return nodeNew(NULL, absolute.text, name);
}

static void freeChildren(Node *node)
{
    while (node->numChildren > 0) {
        treeFree(node->children[--node->numChildren]);
    }
    free(node->children);
}

void treeFree(Node *node)
{
    freeChildren(node);
    labelClear(&node->label);
    strbufFree(&node->name);
    strbufFree(&node->path);
    free(node);
}

bool nodeIsContainer(const Node *node)
{
    return node->kind == NODE_FOLDER || node->kind == NODE_ARCHIVE;
}

bool nodeMayBeWork(const Node *node)
{
    return nodeIsContainer(node) ||
           (node->kind == NODE_FILE && textHasEnding(node->name.data, ".c"));
}

// Canvas never gives one id to two names, or one number to two zips.
static bool clash(const Node *a, const Node *b)
{
    return a->label.site == SITE_CANVAS && b->label.site == SITE_CANVAS &&
           strcmp(a->label.id.data, b->label.id.data) == 0 &&
           (strcmp(a->label.student.data, b->label.student.data) != 0 ||
            (a->label.order == b->label.order && a->kind == b->kind &&
             nodeIsContainer(a) &&
             copyNumber(a->label.file, b->label.file) < 0));
}

// A container is a site's if that site could have named at least half of its
// folders, zips and C files. Any other name that looks like a site's is chance.
static void keepOneSite(Node *container)
{
    Node *const *children = container->children;
    const size_t count = container->numChildren;
    bool *isChance = allocate(count + 1);
    size_t named[NUM_SITES] = {0};
    size_t work = 0;
    Site site = SITE_NONE;
    for (size_t i = 0; i < count; i++) {
        const Site its = children[i]->label.site;
        for (size_t j = 0; its == SITE_CANVAS && j < count; j++) {
            isChance[i] |= clash(children[i], children[j]);
        }
        if (nodeMayBeWork(children[i])) {
            work++;
            named[its] += its != SITE_NONE && !isChance[i];
            site = named[its] > named[site] ? its : site;
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (isChance[i] || children[i]->label.site != site ||
            2 * named[site] < work) {
            labelClear(&children[i]->label);
        }
    }
    free(isChance);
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
    freeChildren(node);
    node->opened = opening;
    node->trouble = NULL;
    Path folder = isArchive ? unzip(node, opening, download)
                            : pathOf("%s", node->path.data);
    List names = {0};
    if (!folderList(folder.text, &names, &(Error){0}) && !isArchive) {
        node->trouble = "is a folder that may not be read";
    }
    node->children = allocate((names.count + 1) * sizeof(Node *));
    for (size_t i = 0; i < names.count; i++) {
        Path path = pathOf("%s/%s", folder.text, names.items[i]);
        node->children[node->numChildren++] =
            nodeNew(node, path.text, names.items[i]);
    }
    listFree(&names);
    keepOneSite(node);
}

Path nodePath(const Node *node, const Node *top)
{
    if (node->parent == top || node->parent == NULL ||
        node->parent->parent == NULL || node == top) {
        return pathOf("%s", node->name.data);
    }
    Path above = nodePath(node->parent, top);
    return pathOf("%s/%s", above.text, node->name.data);
}
