#include "grader/results/results.h"
#include "tests/fuzz/fuzz.h"

// What is accepted can be stored, and read back for an update.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Rubric rubric;
    Error error;
    if (rubricLoad(asFile(data, size), &rubric, &error)) {
        StrBuf text = {0};
        rubricFormat(&rubric, &text);
        Rubric again;
        require(rubricLoad(asFile((uint8_t *)text.data, text.length), &again,
                           &error));
        require(again.count == rubric.count);
        strbufFree(&text);
    }
    return 0;
}
