#include "memory/text/text.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *line = asString(data, size);
    const char *picks = picksFind(line);
    const char *start = picks != NULL ? picks : line;
    Words words = {start, start};
    Pick pick;
    int count = 0;
    for (; picksNext(&words, 5, &pick); count++) {
        require(strchr("0123?", pick.row) && strchr("abcde?", pick.col));
    }
    require(picks == NULL || (count > 0 && wordsClassify(line) == REPLY_TEXT));
    free(line);
    return 0;
}
