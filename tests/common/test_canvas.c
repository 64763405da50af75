#include "common/base/rng.h"
#include "common/table/card_art.h"
#include "common/terminal/ansi.h"
#include "tests/support/check.h"
#include "tests/support/vt.h"

static const Theme RICH = {true, true, true};

static Vt vt;
static Canvas canvas;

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

// The canvas, as a terminal shows it.
static const char *shown(void)
{
    vtStart(&vt, canvas.size);
    sendFrame(&(Canvas){0}, &canvas);
    return vtText(&vt);
}

// Starts on a blank canvas, and returns all its room.
static Rect blank(Theme theme, int width, int height)
{
    canvasFree(&canvas);
    canvas = canvasBlank(theme, (Size){width, height});
    return canvasWhole(&canvas);
}

TEST(textIsFittedByColumnsNotBytes)
{
    static const char *const cases[][2] = {{"abcdefg", "abcde\n"},
                                           {"日本語", " 日本\n"},
                                           {"Zoe\xCC\x88", "  Zoe\xCC\x88\n"},
                                           {"\xCC\x88\033x", "  ??x\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        canvasText(&canvas, blank(RICH, 5, 1), ALIGN_RIGHT, PLAIN_TEXT,
                   cases[i][0]);
        assert_string_equal(shown(), cases[i][1]);
    }
}

TEST(textWrapsBetweenWordsIfItCan)
{
    const char *text = "skip\none two three unbreakable";
    Rect room = blank(RICH, 7, 4);
    assert_equal(canvasWrap(&canvas, room, ALIGN_LEFT, PLAIN_TEXT, text, 1), 5);
    assert_string_equal(shown(), "one two\nthree  \nunbreak\nable   \n");
}

TEST(cardsAreDrawnWithoutColourOrUtf8)
{
    blank((Theme){0}, 15, 4);
    cardDraw(&canvas, (Rect){0, 0, 5, 4},
             (CardArt){CARD_FACE, 10, PIP_HEART, WHITE, false});
    cardDraw(&canvas, (Rect){6, 0, 5, 4},
             (CardArt){.side = CARD_BACK, .cursor = true});
    cardDraw(&canvas, (Rect){13, 0, 2, 1},
             (CardArt){CARD_FACE, 10, PIP_CLUB, WHITE, false});
    assert_string_equal(shown(), ".---. .===.  TC\n"
                                 "|10 |>|///|<   \n"
                                 "|  H| |///|    \n"
                                 "'---' '==='    \n");
}

TEST(aLargeCardHasAsManyPipsAsItsRankAtAnySizeWithoutPixels)
{
    CardArt card = {CARD_FACE, 1, PIP_CLUB, WHITE, false};
    for (; card.rank <= 13; card.rank++) {
        cardDraw(&canvas, blank(RICH, 11, 9), card);
        assert_equal(countOf(shown(), "♣"), card.rank <= 10 ? card.rank : 1);
    }
    card.rank = 10;
    for (int height = 10; height <= 30; height++) {
        Size size = cardSizeToFill((Size){60, height});
        assert_equal(size.height, height);
        cardDraw(&canvas, blank((Theme){0}, size.width, height), card);
        assert_equal(countOf(shown(), "C"), 10);
        assert_equal(countOf(shown(), "10"), 2);
    }
}

TEST(aPixelLeavesTheOtherHalfOfItsCellAlone)
{
    canvasFill(&canvas, blank(RICH, 3, 2), PLAIN_TEXT, " ");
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
    assert_string_equal(shown(), "▄ ▄\n▄ ▄\n");
}

// A few texts, anywhere on a canvas of dots, or partly off it.
static Canvas scribble(Rng *rng)
{
    static const char *const texts[] = {"abc", "日本語", "x日", "e\xCC\x81♠",
                                        "  "};
    Canvas page = canvasBlank(RICH, (Size){10, 3});
    canvasFill(&page, canvasWhole(&page), PLAIN_TEXT, ".");
    for (int i = 0; i < 6; i++) {
        Rect rect = {rngBelow(rng, 14) - 3, rngBelow(rng, 5) - 1,
                     rngBelow(rng, 9), 1};
        Style style = {(Colour)(1 + rngBelow(rng, 3)),
                       (Colour)(1 + rngBelow(rng, 3)), rngBelow(rng, 2)};
        canvasText(&page, rect, ALIGN_LEFT, style,
                   texts[rngBelow(rng, COUNT_OF(texts))]);
    }
    return page;
}

TEST(aChangeLooksLikeAWholeRedrawAndNoChangeSendsNothing)
{
    static Vt changed;
    Rng rng = {3};
    for (int trial = 0; trial < 300; trial++) {
        canvasFree(&canvas);
        canvas = scribble(&rng);
        shown();
        Canvas next = scribble(&rng);
        sendFrame(&canvas, &next);
        assert_equal(sendFrame(&next, &next), 0);
        changed = vt;
        sendFrame(&(Canvas){0}, &next);
        for (int i = 0; i < 30; i++) {
            const VtCell *a = &changed.cells[i / 10][i % 10];
            const VtCell *b = &vt.cells[i / 10][i % 10];
            assert_string_equal(a->glyph, b->glyph);
            assert_true(a->ink == b->ink && a->paper == b->paper &&
                        a->bold == b->bold);
        }
        canvasFree(&next);
    }
}
