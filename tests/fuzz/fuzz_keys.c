#include "common/terminal/keys.h"
#include "tests/fuzz/fuzz.h"

// A zero byte stands for a silence.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    KeyDecoder decoder = {0};
    for (size_t i = 0; i < size; i++) {
        Key key = data[i] ? keysFeed(&decoder, data[i]) : keysSilence(&decoder);
        require(key.kind <= KEY_OTHER);
        require(key.kind != KEY_CHAR || (key.code > ' ' && key.code <= '~'));
    }
    // No input can eat a key that comes after a silence.
    keysSilence(&decoder);
    require(keysFeed(&decoder, '0').code == '0');
    return 0;
}
