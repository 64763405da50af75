#include "grader/intake/tree.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "grader/intake/bounds.h"
#include "grader/intake/contents.h"
#include "grader/intake/names.h"
#include "grader/intake/unpack.h"

static void readStatus(Node *node, const char *path)
{
    node->path = copyString(path);
    struct stat status;
    if (stat(path, &status) != 0) {
        nodeSetBroken(node, errno == EACCES ? "may not be read"
                                            : "is a link that leads nowhere");
        return;
    }
    node->device = status.st_dev;
    node->inode = status.st_ino;
    node->time = status.st_mtime;
    node->entry.size = (uint64_t)status.st_size;
    if (S_ISDIR(status.st_mode)) {
        node->kind = NODE_FOLDER;
    } else if (!S_ISREG(status.st_mode)) {
        nodeSetBroken(node, "is neither a file nor a folder");
    }
    for (const Node *above = node->parent; above; above = above->parent) {
        if (above->device == node->device && above->inode == node->inode) {
            nodeSetBroken(node, "is a link to a folder that it is in");
        }
    }
}

// The name that the user knows the path by: a link's own, and never ".".
static Node *newRoot(const char *path, const char *absolute)
{
    size_t end = strlen(path);
    while (end > 0 && path[end - 1] == '/') {
        end--;
    }
    size_t start = end;
    while (start > 0 && path[start - 1] != '/') {
        start--;
    }
    if (strspn(path + start, ".") < end - start) {
        return nodeNew(path + start, end - start);
    }
    const char *name = strrchr(absolute, '/') + 1;
    return nodeNew(name, strlen(name));
}

Node *treeNew(const char *path, Error *error)
{
    Path absolute;
    if (!pathExists(path)) {
        errorSet(error, "there is no folder or zip named %s", path);
        return NULL;
    }
    if (!pathMakeAbsolute(path, &absolute, error)) {
        return NULL;
    }
    Node *root = newRoot(path, absolute.text);
    if (!hasEnding(root->name, ".c")) {
        root->kind = NODE_ZIP;
    }
    readStatus(root, absolute.text);
    return root;
}

static void openFolder(Node *folder)
{
    List names = {0};
    Error ignored;
    if (!folderList(folder->path, &names, &ignored)) {
        folder->trouble = "is a folder that may not be read";
    }
    for (size_t i = 0; i < names.count; i++) {
        Node *child =
            nodeAddChild(folder, names.items[i], strlen(names.items[i]));
        if (child != NULL) {
            Path path = pathOf("%s/%s", folder->path, child->name);
            readStatus(child, path.text);
        }
    }
    listFree(&names);
}

// A zip that is inside another must be on the disk to be read.
static bool unpackZip(Node *zip, Unpacker *unpacker)
{
    const uint64_t most = (uint64_t)MAX_SUBMISSION_MEGABYTES * MEGABYTE;
    if (zip->entry.size > most - unpacker->submissionBytes) {
        nodeSetOverLimit(zip, "unpacks to more than the limit of " TEXT_OF(
                                  MAX_SUBMISSION_MEGABYTES) " MB");
        return false;
    }
    unpacker->submissionBytes += zip->entry.size;
    Path path = pathOf("%s/%lu.zip", unpacker->work, ++unpacker->numUnpacked);
    if (!nodeCopy(zip, path.text, unpacker)) {
        zip->trouble = "cannot be read: it is damaged or locked";
        return false;
    }
    zip->path = copyString(path.text);
    return true;
}

void nodeOpen(Node *node, Unpacker *unpacker)
{
    if (node->isOpen || node->trouble != NULL || errorIsSet(unpacker->error)) {
        return;
    }
    node->isOpen = true;
    if (node->kind == NODE_FOLDER && node->zip == NULL) {
        openFolder(node);
    } else if (node->kind == NODE_ZIP &&
               (node->zip == NULL || unpackZip(node, unpacker))) {
        readZipContents(node);
    }
}

bool nodeCopy(const Node *node, const char *to, Unpacker *unpacker)
{
    if (errorIsSet(unpacker->error)) {
        return false;
    }
    if (node->zip == NULL) {
        return access(node->path, R_OK) == 0 &&
               folderCopy(node->path, to, unpacker->error);
    }
    // Packing adds little to any file, so such an entry is damaged.
    if (node->entry.packedSize > 2 * node->entry.size + MEGABYTE) {
        return false;
    }
    unpacker->classBytes += node->entry.size;
    if (unpacker->classBytes > (uint64_t)MAX_CLASS_GIGABYTES * GIGABYTE) {
        return errorSet(unpacker->error,
                        "the class unpacks to more than the limit of %d GB",
                        MAX_CLASS_GIGABYTES);
    }
    return unpackEntry(node->zip->path, &node->entry, to, unpacker->work,
                       unpacker->error);
}
