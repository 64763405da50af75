#include "grader/intake/download.h"
#include "tests/fuzz/fuzz.h"

// The input is the name of an upload.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { LONGEST_NAME = 255 };
    char *name = asString(data, size < LONGEST_NAME ? size : LONGEST_NAME);
    List strings = {0};
    Label label = labelRead(name, &strings);
    require(label.file >= name && label.file <= name + strlen(name));
    require(label.site != NO_SITE || label.id == NULL);
    require(label.order >= 0);
    require(copyNumber(name, name) >= 0);
    listFree(&strings);
    free(name);
    return 0;
}
