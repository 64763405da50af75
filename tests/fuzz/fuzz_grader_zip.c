#include "grader/intake/contents.h"
#include "grader/intake/names.h"
#include "tests/fuzz/fuzz.h"

static void checkNode(const Node *node, FILE *zip, FILE *out)
{
    for (size_t i = 0; i < node->numChildren; i++) {
        const Node *child = node->children[i];
        require(child->name[0] != '\0' && !strpbrk(child->name, "/\\"));
        if (child->kind == NODE_FILE) {
            zipWriteEntry(zip, &child->entry, out);
        }
        checkNode(child, zip, out);
    }
}

static void checkName(const char *name)
{
    UploadName upload = parseUploadName(name);
    const char *end = name + strlen(name);
    require(upload.student + upload.studentLength <= end);
    require(upload.original >= name && upload.original <= end);
    require(isSameStudent(&upload, &upload) == (upload.site != SITE_NONE));
    require(isSameButForCopy(name, name));
    require(!isPartName(name) || startsAsPart(name));
    require(copyNumber(name) >= 0);
}

// The input is read both as a zip and as the name of an upload.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Node *root = nodeNew("", 0);
    root->path = copyString(asFile(data, size));
    readZipContents(root);
    require(root->trouble == NULL || root->numChildren == 0);
    FILE *zip = fopen(root->path, "rb");
    FILE *out = fopen("/dev/null", "wb");
    require(zip != NULL && out != NULL);
    checkNode(root, zip, out);
    fclose(zip);
    fclose(out);
    nodeFree(root);

    char *name = asString(data, size);
    checkName(name);
    free(name);
    return 0;
}
