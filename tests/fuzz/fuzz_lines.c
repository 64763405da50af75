#include "common/input/lines.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/supply.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {(const char *)data, size,
                   size % 2 == 0 ? LINE_CHUNK : 1 + size % 7};
    LineReader reader;
    linesOpen(&reader, supply, &input);
    while (linesNext(&reader) != LINE_NO_MORE) {
        char clean[32];
        require(strpbrk(reader.line, "\r\n") == NULL);
        utf8Clean(clean, sizeof clean, reader.line, false);
        for (const char *at = clean; *at != '\0';) {
            Rune rune = utf8Next(&at);
            require(!runeIsControl(rune) && rune != RUNE_INVALID);
        }
    }
    require(input.left == 0);
    return 0;
}
