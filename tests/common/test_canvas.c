#include "common/base/rng.h"
#include "common/table/card_art.h"
#include "common/terminal/ansi.h"
#include "common/terminal/sprite.h"
#include "tests/support/check.h"
#include "tests/support/vt.h"

static const Theme RICH = {true, true, true};
static const Style STYLE = {CHALK, FELT, false};

static Vt vt;

// Sends the change from one canvas to the next to the model terminal.
static size_t sendFrame(const Canvas *before, const Canvas *after)
{
    StrBuf frame = {0};
    strbufAppend(&frame, "");
    ansiFrame(before, after, &frame);
    size_t length = vtFeed(&vt, frame.data);
    assert_equal(length, frame.length);
    assert_equal(vt.faults, 0);
    strbufFree(&frame);
    return length;
}

static void assertShows(Canvas *canvas, const char *expected)
{
    vtStart(&vt, canvas->size);
    sendFrame(&(Canvas){0}, canvas);
    assert_string_equal(vtText(&vt), expected);
    canvasFree(canvas);
}

static Canvas blank(Theme theme, int width, int height)
{
    return canvasBlank(theme, (Size){width, height});
}

TEST(textIsFittedByColumnsNotBytes)
{
    static const char *const cases[][2] = {{"abcdefg", "abcde\n"},
                                           {"日本語", " 日本\n"},
                                           {"Zoe\xCC\x88", "  Zoe\xCC\x88\n"},
                                           {"\xCC\x88\033x", "  ??x\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Canvas canvas = blank(RICH, 5, 1);
        canvasText(&canvas, canvasWhole(&canvas), ALIGN_RIGHT, STYLE,
                   cases[i][0]);
        assertShows(&canvas, cases[i][1]);
    }
}

TEST(textWrapsBetweenWordsIfItCan)
{
    Canvas canvas = blank(RICH, 7, 4);
    assert_equal(canvasWrap(&canvas, canvasWhole(&canvas), ALIGN_LEFT, STYLE,
                            "skip\none two three unbreakable", 1),
                 5);
    assertShows(&canvas, "one two\nthree  \nunbreak\nable   \n");
}

TEST(cardsAreDrawnWithoutColourOrUtf8)
{
    Canvas canvas = blank((Theme){0}, 15, 4);
    cardDraw(&canvas, (Rect){0, 0, 5, 4},
             (CardArt){CARD_FACE, 10, PIP_HEART, WHITE, false});
    cardDraw(&canvas, (Rect){6, 0, 5, 4},
             (CardArt){.side = CARD_BACK, .cursor = true});
    cardDraw(&canvas, (Rect){13, 0, 2, 1},
             (CardArt){CARD_FACE, 10, PIP_CLUB, WHITE, false});
    assertShows(&canvas, ".---. .===.  TC\n"
                         "|10 |>|///|<   \n"
                         "|  H| |///|    \n"
                         "'---' '==='    \n");
}

TEST(aLargeCardHasAsManyPipsAsItsRank)
{
    for (int rank = 1; rank <= 13; rank++) {
        Canvas canvas = blank(RICH, 11, 9);
        cardDraw(&canvas, canvasWhole(&canvas),
                 (CardArt){CARD_FACE, rank, PIP_CLUB, WHITE, false});
        vtStart(&vt, canvas.size);
        sendFrame(&(Canvas){0}, &canvas);
        assert_equal(countOf(vtText(&vt), "♣"), rank <= 10 ? rank : 1);
        canvasFree(&canvas);
    }
}

TEST(withoutPixelsAnyLargerCardStillHasItsPips)
{
    for (int height = 10; height <= 30; height++) {
        Size size = cardSizeToFill((Size){60, height});
        assert_equal(size.height, height);
        Canvas canvas = blank((Theme){0}, size.width, size.height);
        cardDraw(&canvas, canvasWhole(&canvas),
                 (CardArt){CARD_FACE, 10, PIP_CLUB, WHITE, false});
        vtStart(&vt, canvas.size);
        sendFrame(&(Canvas){0}, &canvas);
        assert_equal(countOf(vtText(&vt), "C"), 10);
        assert_equal(countOf(vtText(&vt), "10"), 2);
        canvasFree(&canvas);
    }
}

TEST(aPixelLeavesTheOtherHalfOfItsCellAlone)
{
    Canvas canvas = blank(RICH, 3, 2);
    canvasFill(&canvas, canvasWhole(&canvas), STYLE, " ");
    spriteDraw(&canvas, (Rect){0, 1, 3, 2},
               (Sheet){{3, 2}, (const char *const[]){"r#.", "k.r"}}, 0, BLUE);
    canvasPixels(&canvas, (Rect){1, -3, 9, 4}, BLUE);
    static const Colour halves[][2] = {{FELT, RED},  {BLUE, BLUE},
                                       {BLUE, FELT}, {BLACK, FELT},
                                       {FELT, FELT}, {RED, FELT}};
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        Style style = canvas.cells[i].style;
        assert_equal(style.paper, halves[i][0]);
        assert_true(halves[i][0] == halves[i][1] || style.ink == halves[i][1]);
    }
    assertShows(&canvas, "▄ ▄\n▄ ▄\n");
}

static void scribble(Canvas *canvas, Rng *rng)
{
    static const char *const texts[] = {"abc", "日本語", "x日", "e\xCC\x81♠",
                                        "  "};
    for (int i = 0; i < 6; i++) {
        Rect rect = {rngBelow(rng, 14) - 3, rngBelow(rng, 5) - 1,
                     rngBelow(rng, 9), 1};
        Style style = {(Colour)(1 + rngBelow(rng, 3)),
                       (Colour)(1 + rngBelow(rng, 3)), rngBelow(rng, 2)};
        canvasText(canvas, rect, ALIGN_LEFT, style,
                   texts[rngBelow(rng, COUNT_OF(texts))]);
    }
}

TEST(aChangeLooksLikeAWholeRedrawAndNoChangeSendsNothing)
{
    static Vt changed;
    Rng rng = {3};
    for (int trial = 0; trial < 300; trial++) {
        Canvas frames[] = {blank(RICH, 10, 3), blank(RICH, 10, 3)};
        for (size_t i = 0; i < COUNT_OF(frames); i++) {
            canvasFill(&frames[i], canvasWhole(&frames[i]), STYLE, ".");
            scribble(&frames[i], &rng);
        }
        vtStart(&vt, frames[0].size);
        sendFrame(&(Canvas){0}, &frames[0]);
        sendFrame(&frames[0], &frames[1]);
        assert_equal(sendFrame(&frames[1], &frames[1]), 0);
        changed = vt;
        sendFrame(&(Canvas){0}, &frames[1]);
        for (int i = 0; i < 30; i++) {
            const VtCell *a = &changed.cells[i / 10][i % 10];
            const VtCell *b = &vt.cells[i / 10][i % 10];
            assert_string_equal(a->glyph, b->glyph);
            assert_true(a->ink == b->ink && a->paper == b->paper &&
                        a->bold == b->bold);
        }
        canvasFree(&frames[0]);
        canvasFree(&frames[1]);
    }
}
