#include "common/lines.h"
#include "tests/fuzz/fuzz.h"

typedef struct {
    const uint8_t *data;
    size_t left;
    size_t step;
} Input;

static long supply(void *context, unsigned char *buffer, size_t size)
{
    Input *input = context;
    size = size < input->step ? size : input->step;
    size = size < input->left ? size : input->left;
    memcpy(buffer, input->data, size);
    input->data += size;
    input->left -= size;
    return (long)size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {data, size, size % 2 == 0 ? LINE_CHUNK : 1 + size % 7};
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
