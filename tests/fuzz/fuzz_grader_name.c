#include "grader/intake/download.h"
#include "tests/fuzz/fuzz.h"

// The input is the name of an upload.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { LONGEST_NAME = 255 };
    char *name = asString(data, size < LONGEST_NAME ? size : LONGEST_NAME);
    Label label = labelRead(name);
    require(label.file >= name && label.file <= name + strlen(name));
    require(label.site != SITE_NONE || label.id.length == 0);
    require(label.order >= 0);
    require(copyNumber(name, name) >= 0);
    labelClear(&label);
    free(name);
    return 0;
}
