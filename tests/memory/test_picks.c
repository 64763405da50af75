#include "common/base/rng.h"
#include "memory/text/text.h"
#include "tests/support/check.h"

// The picks of a line run together, as "0a1b"; or "refused".
static const char *picksOf(const char *line, int columns)
{
    static char picks[64];
    line = picksFind(line);
    if (line == NULL) {
        return "refused";
    }
    Words words = {line, line};
    Pick pick;
    size_t length = 0;
    while (picksNext(&words, columns, &pick)) {
        picks[length++] = pick.row;
        picks[length++] = pick.col;
    }
    picks[length] = '\0';
    return picks;
}

TEST(picksAreReadOrRefusedWhole)
{
    static const char *const cases[][2] = {
        {"0 a", "0a"},
        {"M3", "3m"},
        {"0a1b", "0a1b"},
        {"a-1", "1a"},
        {"0-a-1-b", "0a1b"},
        {"- 1 a", "1a"},
        {"“2”，Ｂ", "2b"},
        {"0 a # 1 b", "0a"},
        {"10 a", "?a"},
        {"-1 a", "?a"},
        {"a -1", "?a"},
        {"(a,−1)", "?a"},
        {"-0 a", "?a"},
        {"0 z", "0?"},
        {"4294967296 a", "?a"},
        {"0;i", "0i"},
        {"(0, i) (2, d)", "0i2d"},
        {"0a 2D", "0a2d"},
        {"0 i — 3 b", "refused"},
        {"– 1 a", "refused"},
        {"0 i 2d", "0i2d"},
        {"0 i (1 a)", "0i1a"},
        {"1. 0 i", "0i"},
        {"12) 0 i, 3 b", "0i3b"},
        {"1. a", "1a"},
        {"* 0 i", "0i"},
        {"0 i (2D)", "refused"},
        {"0 i [3h]", "refused"},
        {"0 i -> 2 d", "refused"},
        {"0 i 2D", "refused"},
        {"(0, i) (3C)", "refused"},
        {"0i--3b", "refused"},
        {"0 i -- 1 a", "refused"},
        {"<!-- 1 a -->", "refused"},
        {"row 2 column a", "2a"},
        {"Column B, Row 1; row 0 col c", "1b0c"},
        {"row 2 a", "2a"},
        {"row -1 column a", "?a"},
        {"row a column 2", "refused"},
        {"row,column", "refused"},
        {"0 a row", "refused"},
        {"0 a -- row 1 column b", "refused"},
        {"0", "refused"},
        {"0 a 1", "refused"},
        {"0 ab", "refused"},
        {"0 1", "refused"},
        {"a b", "refused"},
        {"1.5 a", "refused"},
        {"0 a oops", "refused"},
        {"2♣", "refused"},
        {"0 é", "refused"},
        {"0 a \033[A", "refused"},
        {"", "refused"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(picksOf(cases[i][0], 13), cases[i][1]);
    }
    assert_string_equal(picksOf("0d 0e", 4), "0d0?");
}

static const char *anyOf(const char *const choices[], int count, Rng *rng)
{
    return choices[rngBelow(rng, count)];
}

TEST(generatedSpellingsAreAllRead)
{
    static const char *const joins[] = {"",         " ",   "\t",   ",", ", ",
                                        "-",        ":",   ";",    "/", ".",
                                        "\xC2\xA0", " – ", "\",\""};
    static const char *const opens[] = {"",   "(", "[", "{",
                                        "\"", "'", "‘", " <"};
    static const char *const gaps[] = {"", " ", ", ", "; ", " | ", ") ", "’"};
    Rng rng = {7};
    for (int trial = 0; trial < 20000; trial++) {
        StrBuf line = {0};
        char expected[8] = "";
        const char *opener = anyOf(opens, COUNT_OF(opens), &rng);
        bool capitals = rngBelow(&rng, 2); // a line keeps to one style
        for (int count = 1 + rngBelow(&rng, 3), i = 0; i < 2 * count; i += 2) {
            char row = expected[i] = (char)('0' + rngBelow(&rng, 4));
            char col = expected[i + 1] = (char)('a' + rngBelow(&rng, 13));
            int letter = capitals ? col - 'a' + 'A' : col;
            bool rowFirst = rngBelow(&rng, 2);
            strbufPrintf(&line, " %s%c", opener, rowFirst ? row : letter);
            strbufPrintf(&line, "%s%c", anyOf(joins, COUNT_OF(joins), &rng),
                         rowFirst ? letter : row);
            strbufAppend(&line, anyOf(gaps, COUNT_OF(gaps), &rng));
        }
        assert_string_equal(picksOf(line.data, 13), expected);
        strbufFree(&line);
    }
}

TEST(commandsStandAloneOnALine)
{
    static const struct {
        const char *line;
        Reply typed;
    } cases[] = {{"", REPLY_BLANK},     {" \t\xC2\xA0# 0 a", REPLY_BLANK},
                 {"\x1A", REPLY_BLANK}, {" ? ", REPLY_HELP},
                 {"HELP!", REPLY_HELP}, {"hint # please", REPLY_HINT},
                 {"Q", REPLY_QUIT},     {"\"quit\"", REPLY_QUIT},
                 {"q 0", REPLY_TEXT},   {"quite", REPLY_TEXT},
                 {"??", REPLY_TEXT},    {"---", REPLY_TEXT}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_equal(wordsClassify(cases[i].line), cases[i].typed);
    }
}
