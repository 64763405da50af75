// A file, folder or zip in a download, whether it is on the disk or in a zip.
#ifndef GRADER_INTAKE_NODE_H
#define GRADER_INTAKE_NODE_H

#include <sys/types.h>

#include "grader/folders.h"
#include "grader/intake/zip.h"

typedef enum {
    NODE_FILE,
    NODE_FOLDER,
    NODE_ZIP,   // or any other archive, which will not open
    NODE_BROKEN // a link that cannot be followed, a pipe or a device
} NodeKind;

typedef struct Node {
    char *name;
    NodeKind kind;
    struct Node *parent;
    struct Node **children; // in the order of their names, without clutter
    size_t numChildren;
    bool isRepository;   // it holds a .git
    const char *trouble; // why it cannot be read, to follow its name; or NULL
    bool isOverLimit;    // the trouble is that it holds too much
    long long time;      // higher is later

    char *path; // on the disk; in a zip, only an open zip has one
    dev_t device;
    ino_t inode;
    const struct Node *zip; // that it is in, or NULL
    ZipEntry entry;
    bool isOpen;
} Node;

// A file, or a zip if it is named as one.
Node *nodeNew(const char *name, size_t length);

// Returns NULL if the name is clutter.
Node *nodeAddChild(Node *parent, const char *name, size_t length);

void nodeSetBroken(Node *node, const char *trouble);
void nodeSetOverLimit(Node *node, const char *trouble);

bool nodeIsContainer(const Node *node); // a folder or a zip

// The names from below `top` down to the node.
Path nodePath(const Node *node, const Node *top);

// Frees what opening it, and anything in it, took. It can be opened again.
void nodeClose(Node *node);

void nodeFree(Node *node);

char *copyString(const char *string); // for the caller to free

#endif
