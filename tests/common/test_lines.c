#include "common/input/lines.h"
#include "tests/support/check.h"
#include "tests/support/supply.h"

#define BYTES(literal) literal, sizeof(literal) - 1

// Each line comes with a '|' after it, and one that is too long is just "!|".
static void expectLines(const char *data, size_t size, const char *wanted)
{
    for (size_t step = 1; step <= LINE_CHUNK; step *= 4) {
        LineReader reader;
        StrBuf lines = {0};
        strbufAppend(&lines, "");
        Input input = {data, size, step};
        linesOpen(&reader, supply, &input);
        for (LineStatus status;
             (status = linesNext(&reader)) != LINE_NO_MORE;) {
            strbufPrintf(&lines, "%s|",
                         status == LINE_READ ? reader.line : "!");
        }
        assert_string_equal(lines.data, wanted);
        assert_equal(reader.number, countOf(wanted, "|"));
        strbufFree(&lines);
    }
}

TEST(everyEncodingAndEndingGivesTheSameLines)
{
    expectLines(BYTES(""), "");
    expectLines(BYTES("a"), "a|");
    expectLines(BYTES("a\nb\r\nc\rd\n\ne"), "a|b|c|d||e|");
    expectLines(BYTES("a\xC2\x85x\xE2\x80\xA8y\xE2\x80\xA9"), "a|x|y|");
    expectLines(BYTES("\xEF\xBB\xBFx\n\xEF\xBB\xBFy\n"), "x|y|");
    expectLines(BYTES("\xFF\xFEx\0\r\0\n\0\xE9\0"), "x|é|");
    expectLines(BYTES("\xFE\xFF\0x\0\n\xD8\x3D\xDE\x00"),
                "x|\xF0\x9F\x98\x80|");
    expectLines(BYTES("\xFF\xFE\0N\0N\0N"), "一一一|");
    expectLines(BYTES("x\0\n\0y\0"), "x|y|");
    expectLines(BYTES("\0x\0\n\0y"), "x|y|");
    expectLines(BYTES("\xFF\xFE\x00\xD8x\0\x00\xDC"),
                "\xEF\xBF\xBDx\xEF\xBF\xBD|");
    expectLines(BYTES("\x93x\xA0\xE9\x94\n\xE2\n\x81"),
                "“x\xC2\xA0é”|â|\xEF\xBF\xBD|");
    expectLines(BYTES("xy\0z 0 a\n"), "xy\xEF\xBF\xBDz 0 a|");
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
    char text[3 * LINE_LIMIT];
    char wanted[2 * LINE_LIMIT];
    snprintf(text, sizeof text, "%*s\r\n %*s\r\nlast", LINE_LIMIT, "",
             LINE_LIMIT, "");
    snprintf(wanted, sizeof wanted, "%*s|!|last|", LINE_LIMIT, "");
    expectLines(text, strlen(text), wanted);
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
