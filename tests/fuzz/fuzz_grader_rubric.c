#include "grader/results/results.h"
#include "tests/fuzz/fuzz.h"

// What is accepted has an item, and no points below 0.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Rubric rubric;
    Error error;
    if (rubricLoad(asFile(data, size), &rubric, &error)) {
        require(rubric.count > 0);
        for (size_t i = 0; i < rubric.count; i++) {
            require(rubric.lines[i].points >= 0);
        }
    }
    return 0;
}
