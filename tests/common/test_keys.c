#include "common/terminal/keys.h"
#include "tests/support/check.h"

// Spells out the keys in the bytes. A '_' stands for a silence. A timer must be
// asked for before one, but not after a whole key, when nothing is unfinished.
static void assertKeys(const char *bytes, const char *expected)
{
    static const char *const names[] = {
        [KEY_NONE] = "",        [KEY_ENTER] = "<enter>",
        [KEY_ESCAPE] = "<esc>", [KEY_UP] = "<up>",
        [KEY_DOWN] = "<down>",  [KEY_RIGHT] = "<right>",
        [KEY_LEFT] = "<left>",  [KEY_TAB] = "<tab>",
        [KEY_OTHER] = "<other>"};
    KeyDecoder decoder = {0};
    StrBuf keys = {0};
    for (const char *at = bytes; *at != '\0'; at++) {
        assert_true(*at != '_' || keysPatience(&decoder) > 0);
        Key key = *at == '_' ? keysSilence(&decoder)
                             : keysFeed(&decoder, (unsigned char)*at);
        if (key.kind == KEY_CHAR) {
            strbufPrintf(&keys, "%c", key.code);
        } else if (key.kind == KEY_CLICK) {
            strbufPrintf(&keys, "<%d,%d>", key.x, key.y);
        } else {
            strbufAppend(&keys, names[key.kind]);
        }
    }
    assert_string_equal(keys.data, expected);
    assert_true(keysPatience(&decoder) < 0);
    strbufFree(&keys);
}

TEST(keysAndClicksAreDecoded)
{
    assertKeys("0A\r \x7F\té", "0a<enter><enter><esc><tab><other>");
    assertKeys("\033[A\033[B\033OC\033[1;5D", "<up><down><right><left>");
    assertKeys("\033[15~\033[[Ax", "<other><other>x");
    assertKeys("\033[<0;12;5M\033[<0;12;5m", "<11,4>");
    assertKeys("\033[<2;1;1M\033[<64;1;1M\033[<32;1;1Mx", "x");
    assertKeys("\033[M +%\033[M#+%", "<10,4>");
}

TEST(theKeypadWorksInApplicationMode)
{
    assertKeys("\033OM0a", "<enter>0a");
    assertKeys("\033Op\033Os\033Oy\033Om", "039-");
    assertKeys("\033OP\033O2Qx", "<other><other>x");
}

TEST(aSequenceMayFollowItsEscapeLate)
{
    assertKeys("\033_[A", "<esc><up>");
    assertKeys("\033[_", "");
    assertKeys("\033__Oa", "<esc>oa");
}

TEST(noUnknownOrUnfinishedSequenceEatsLaterKeys)
{
    static const char *const unfinished[] = {
        "\033[", "\033O", "\033[1;", "\033[<0;1", "\033[M ", "\033[[", "\xD0"};
    for (size_t i = 0; i < COUNT_OF(unfinished); i++) {
        assertKeys(FORMATTED("%s_0a", unfinished[i]), "0a");
        assertKeys(FORMATTED("%s\r0a", unfinished[i]), "<enter>0a");
    }
    assertKeys("\033]11;rgb:1c1c\033\\0\033P1$r\aa\033]2_b", "0ab");
    assertKeys("\033\033[B", "<esc><down>");
    assertKeys("\033[3$0a\033[3^1b\033[?1;2c2c", "<other>0a<other>1b<other>2c");
}

TEST(pastedTextIsDropped)
{
    assertKeys("\033[200~q\ny\033[A0a\033[201~x", "x");
    assertKeys("\033[200~never ended_x", "x");
}
