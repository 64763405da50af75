#include "grader/intake/contents.h"

#include <string.h>

#include "common/base/alloc.h"
#include "grader/intake/bounds.h"

static const char NOT_A_ZIP[] = "is not a zip that can be read: it is damaged, "
                                "cut short, or another kind of file";

typedef struct {
    char *path;
    ZipEntry entry;
} Listed;

// Sorts what is in a folder right after it. Of two with one path, the one that
// was added later comes later.
static int compareListed(const void *first, const void *second)
{
    const Listed *a = first;
    const Listed *b = second;
    size_t at = 0;
    while (a->path[at] != '\0' && a->path[at] == b->path[at]) {
        at++;
    }
    int byteA = a->path[at] == '/' ? 1 : (unsigned char)a->path[at];
    int byteB = b->path[at] == '/' ? 1 : (unsigned char)b->path[at];
    return byteA != byteB ? byteA - byteB
                          : (a->entry.offset > b->entry.offset) -
                                (a->entry.offset < b->entry.offset);
}

// The entries come sorted, so only the last child can have this name.
static Node *childNamed(Node *parent, const char *name, size_t length)
{
    size_t count = parent->numChildren;
    Node *last = count > 0 ? parent->children[count - 1] : NULL;
    if (last != NULL && strncmp(last->name, name, length) == 0 &&
        last->name[length] == '\0') {
        return last;
    }
    return nodeAddChild(parent, name, length);
}

static void addEntry(Node *zip, const Listed *listed)
{
    Node *node = zip;
    const char *name = listed->path;
    // What is deeper than this is over the limit from wherever it is counted.
    for (int depth = 0; *name != '\0' && depth < 2 * MAX_DEPTH;) {
        size_t length = strcspn(name, "/");
        if (length > 1 || (length == 1 && *name != '.')) {
            node = childNamed(node, name, length);
            if (node == NULL) {
                return;
            }
            node->zip = zip;
            node->entry = listed->entry;
            node->time = listed->entry.time;
            if (name[length] == '/') {
                node->kind = NODE_FOLDER;
            } else if (listed->entry.isLink) {
                nodeSetBroken(node,
                              "is a link, and a zip's links lead nowhere");
            }
            depth++;
        }
        name += length + (name[length] == '/');
    }
}

static bool readTable(Node *zip, ZipReader *reader)
{
    Listed *table = allocate(((size_t)reader->count + 1) * sizeof *table);
    StrBuf path = {0};
    size_t count = 0;
    while (count < reader->count &&
           zipNext(reader, &table[count].entry, &path)) {
        table[count++].path = copyString(path.data);
    }
    qsort(table, count, sizeof *table, compareListed);
    for (size_t i = 0; i < count; i++) {
        if (count == reader->count) {
            addEntry(zip, &table[i]);
        }
        free(table[i].path);
    }
    free(table);
    strbufFree(&path);
    return count == reader->count;
}

void readZipContents(Node *zip)
{
    FILE *file = fopen(zip->path, "rb");
    if (file == NULL) {
        zip->trouble = "may not be read";
        return;
    }
    ZipReader reader;
    bool isZip = zipOpen(&reader, file);
    if (isZip && reader.count > MAX_ZIP_ENTRIES) {
        nodeSetOverLimit(zip, "holds more than the limit of " TEXT_OF(
                                  MAX_ZIP_ENTRIES) " entries");
    } else if (!isZip || !readTable(zip, &reader)) {
        zip->trouble = NOT_A_ZIP;
    }
    fclose(file);
}
