// Reads a download into a tree. A folder or a zip is read only when it is
// opened.
#ifndef GRADER_INTAKE_TREE_H
#define GRADER_INTAKE_TREE_H

#include "common/base/error.h"
#include "grader/intake/node.h"

typedef struct {
    const char *work;         // a folder for the zips that are inside zips
    Error *error;             // once set, nothing more is opened or copied
    uint64_t classBytes;      // unpacked so far
    uint64_t submissionBytes; // the same, since the caller last cleared it
    unsigned long numUnpacked;
} Unpacker;

// Returns NULL if the path leads nowhere. Any file is taken for a zip.
Node *treeNew(const char *path, Error *error);

// Gives a container its children, or its trouble.
void nodeOpen(Node *node, Unpacker *unpacker);

// Copies a file. Returns false if it cannot be read, or on an error.
bool nodeCopy(const Node *node, const char *to, Unpacker *unpacker);

#endif
