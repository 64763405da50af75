#include "grader/intake/node.h"

#include <string.h>

#include "common/base/alloc.h"
#include "grader/intake/names.h"

Node *nodeNew(const char *name, size_t length)
{
    Node *node = allocate(sizeof *node);
    node->name = memcpy(allocate(length + 1), name, length);
    node->kind = isArchiveName(node->name) ? NODE_ZIP : NODE_FILE;
    return node;
}

Node *nodeAddChild(Node *parent, const char *name, size_t length)
{
    Node *child = nodeNew(name, length);
    if (isClutter(child->name)) {
        parent->isRepository |= strcmp(child->name, ".git") == 0;
        nodeFree(child);
        return NULL;
    }
    size_t count = parent->numChildren++;
    if ((count & (count - 1)) == 0) { // the array is full at each power of 2
        parent->children =
            reallocate(parent->children, (2 * count + 1) * sizeof(Node *));
    }
    child->parent = parent;
    return parent->children[count] = child;
}

void nodeSetBroken(Node *node, const char *trouble)
{
    node->kind = NODE_BROKEN;
    node->trouble = trouble;
}

static void freeChildren(Node *node)
{
    for (size_t i = 0; i < node->numChildren; i++) {
        nodeFree(node->children[i]);
    }
    free(node->children);
    node->children = NULL;
    node->numChildren = 0;
}

void nodeClose(Node *node)
{
    if (node->zip != NULL && node->kind == NODE_FOLDER) {
        // Its children came with the zip's table, and stay.
        for (size_t i = 0; i < node->numChildren; i++) {
            nodeClose(node->children[i]);
        }
        return;
    }
    freeChildren(node);
    node->isOpen = false;
    if (node->zip != NULL && node->path != NULL) {
        remove(node->path);
        free(node->path);
        node->path = NULL;
    }
}

void nodeFree(Node *node)
{
    freeChildren(node);
    nodeClose(node);
    free(node->path);
    free(node->name);
    free(node);
}

bool nodeIsContainer(const Node *node)
{
    return node->kind == NODE_FOLDER || node->kind == NODE_ZIP;
}

Path nodePath(const Node *node, const Node *top)
{
    if (node == top || node->parent == top || node->parent == NULL) {
        return pathOf("%s", node->name);
    }
    Path above = nodePath(node->parent, top);
    return pathOf("%s/%s", above.text, node->name);
}

void nodeSetOverLimit(Node *node, const char *trouble)
{
    node->trouble = trouble;
    node->isOverLimit = true;
}

char *copyString(const char *string)
{
    size_t size = strlen(string) + 1;
    return memcpy(allocate(size), string, size);
}
