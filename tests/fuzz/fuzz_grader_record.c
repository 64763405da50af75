#include "grader/results/results.h"
#include "tests/fuzz/fuzz.h"

// Whatever is stored, the JSON has no control code but its own line ends.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = asString(data, size);
    Record record;
    if (recordParse(text, &record)) {
        StrBuf json = {0};
        reportAsJson(&record, &(Rubric){0}, &json);
        size_t controls = 0;
        for (size_t i = 0; i < json.length; i++) {
            controls += (unsigned char)json.data[i] < ' ';
        }
        require(controls == record.course->numItems + 2);
        strbufFree(&json);
    }
    recordFree(&record);
    free(text);
    return 0;
}
