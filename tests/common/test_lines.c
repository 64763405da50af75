#include "common/input/lines.h"
#include "tests/support/check.h"
#include "tests/support/supply.h"

#define BYTES(literal) literal, sizeof(literal) - 1

TEST(everyEncodingAndEndingGivesTheSameLines)
{
    static const struct {
        const char *data;
        size_t size;
        const char *lines;
    } cases[] = {
        {BYTES(""), ""},
        {BYTES("a"), "a|"},
        {BYTES("a\nb\r\nc\rd\n\ne"), "a|b|c|d||e|"},
        {BYTES("a\xC2\x85x\xE2\x80\xA8y\xE2\x80\xA9"), "a|x|y|"},
        {BYTES("\xEF\xBB\xBFx\n\xEF\xBB\xBFy\n"), "x|y|"},
        {BYTES("\xFF\xFEx\0\r\0\n\0\xE9\0"), "x|é|"},
        {BYTES("\xFE\xFF\0x\0\n\xD8\x3D\xDE\x00"), "x|\xF0\x9F\x98\x80|"},
        {BYTES("x\0\n\0y\0"), "x|y|"},
        {BYTES("\0x\0\n\0y"), "x|y|"},
        {BYTES("\xFF\xFE\x00\xD8x\0\x00\xDC"), "\xEF\xBF\xBDx\xEF\xBF\xBD|"},
        {BYTES("\x93x\xA0\xE9\x94\n\xE2\n\x81"),
         "“x\xC2\xA0é”|â|\xEF\xBF\xBD|"},
        {BYTES("xy\0z 0 a\n"), "xy\xEF\xBF\xBDz 0 a|"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t step = 1; step <= LINE_CHUNK; step *= 4) {
            Input input = {cases[i].data, cases[i].size, step};
            LineReader reader;
            StrBuf lines = {0};
            strbufAppend(&lines, "");
            linesOpen(&reader, supply, &input);
            while (linesNext(&reader) == LINE_READ) {
                strbufPrintf(&lines, "%s|", reader.line);
            }
            assert_string_equal(lines.data, cases[i].lines);
            strbufFree(&lines);
        }
    }
}

TEST(aLineIsGivenWithoutReadingPastIt)
{
    Input input = {BYTES("x\xE2\rnext"), 1};
    LineReader reader;
    linesOpen(&reader, supply, &input);
    assert_equal(linesNext(&reader), LINE_READ);
    assert_string_equal(input.data, "next");
}

TEST(theLimitIsExactAndALongLineCostsOnlyItself)
{
    StrBuf text = {0};
    strbufPrintf(&text, "%*s\r\n%*s\r\nlast", LINE_LIMIT, "", LINE_LIMIT + 1,
                 "");
    Input input = {text.data, text.length, LINE_CHUNK};
    LineReader reader;
    linesOpen(&reader, supply, &input);
    assert_equal(linesNext(&reader), LINE_READ);
    assert_equal(linesNext(&reader), LINE_TOO_LONG);
    assert_equal(linesNext(&reader), LINE_READ);
    assert_string_equal(reader.line, "last");
    assert_equal(reader.number, 3);
    strbufFree(&text);
}

TEST(cleaningDisarmsAndShortens)
{
    static const char *const cases[][2] = {
        {"plain é", "plain é"},
        {"\033[2J\a\x7F", "?[2J??"},
        {"\xC2\x9B\xE2\x80\xAE\xE2\x80\xAC", "???"},
        {"\xC0\x80\xED\xA0\x80\xF8", "??????"},
        {"0123456789abcdefghij", "0123456789abc..."}};
    char clean[20];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        utf8Clean(clean, sizeof clean, cases[i][0], false);
        assert_string_equal(clean, cases[i][1]);
    }
    utf8Clean(clean, sizeof clean, "né", true);
    assert_string_equal(clean, "n?");
}
