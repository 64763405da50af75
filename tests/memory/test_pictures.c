// How the cards look: the pictures, their names, and words.
#include "memory/cards/cards.h"
#include "memory/table/view.h"
#include "tests/memory/scene.h"

TEST(everyDrawingIsWholeAndHasAShapeOfItsOwn)
{
    static const Size rooms[] = {{5, 7}, {7, 7}, {9, 8}, {13, 11}, {17, 16}};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        Sheet sheet = picturesFor(rooms[i]);
        int width = sheet.size.width;
        int area = width * sheet.size.height;
        assert_equal(width, rooms[i].width);
        for (int one = 0; one < NUM_OF_VALUES; one++) {
            for (int other = 0; other < one; other++) {
                int unlike = 0;
                for (int n = 0; n < area; n++) {
                    char a = spritePixel(sheet, one, n % width, n / width);
                    char b = spritePixel(sheet, other, n % width, n / width);
                    assert_true(a != '\0' && strchr(".roygbasvpnkw", a));
                    unlike += (a == '.') != (b == '.');
                }
                assert_true(unlike >= area / 10);
            }
        }
    }
}

TEST(cardsLookAlikeIfAndOnlyIfTheyMatch)
{
    static const Size sizes[] = {
        {44, 12}, {80, 24}, {160, 24}, {200, 60}, {280, 50}};
    deal(NUM_OF_VALUES, FACES_PICTURES, 1);
    view.showing = SHOW_ALL;
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(THEMES); i++) {
        Canvas canvas =
            paint(THEMES[i % COUNT_OF(THEMES)], sizes[i / COUNT_OF(THEMES)]);
        StrBuf looks[NUM_OF_CARDS_IN_DECK];
        for (int a = 0; a < NUM_OF_CARDS_IN_DECK; a++) {
            looks[a] = looksOf(&canvas, a);
            for (int b = 0; b < a; b++) {
                assert_equal(strcmp(looks[a].data, looks[b].data) == 0,
                             valueAt(a) == valueAt(b));
            }
        }
        for (int a = 0; a < NUM_OF_CARDS_IN_DECK; a++) {
            strbufFree(&looks[a]);
        }
        canvasFree(&canvas);
    }
}

// The first value is a red heart, or an ace of which one is red.
static int redOnFirstValue(int ranks, Faces faces, Size size)
{
    deal(ranks, faces, 1);
    view.showing = SHOW_ALL;
    Canvas canvas = paint(RICH, size);
    int red = 0;
    for (int place = 0, i = 0; i < NUM_OF_ROWS; i++, place++) {
        place = find(0, place);
        red += countPixels(&canvas, cardRect(&canvas, place), RED);
    }
    canvasFree(&canvas);
    return red / NUM_OF_ROWS;
}

TEST(facesAreDrawnInPixelsAndGrowWithTheWindow)
{
    for (int ranks = 3; ranks <= 6; ranks += 3) {
        int usual = redOnFirstValue(ranks, FACES_PICTURES, USUAL);
        int large = redOnFirstValue(ranks, FACES_PICTURES, LARGE);
        assert_true(usual > 40);
        assert_true(large > 3 * usual);
        assert_true(redOnFirstValue(ranks, FACES_PICTURES, VAST) > 6 * large);
        large = redOnFirstValue(ranks, FACES_CARDS, LARGE);
        assert_true(large > 20);
        assert_true(redOnFirstValue(ranks, FACES_CARDS, VAST) > 6 * large);
    }
}

TEST(faceDownCardsSendTheSameBytesWhateverTheDeal)
{
    const Size sizes[] = {{44, 12}, USUAL, LARGE};
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(THEMES); i++) {
        StrBuf sent[2] = {{0}};
        for (int seed = 0; seed < 2; seed++) {
            deal(6, FACES_PICTURES, seed + 1);
            Canvas canvas = paint(THEMES[i % COUNT_OF(THEMES)],
                                  sizes[i / COUNT_OF(THEMES)]);
            ansiFrame(&(Canvas){0}, &canvas, &sent[seed]);
            canvasFree(&canvas);
        }
        assert_string_equal(sent[0].data, sent[1].data);
        strbufFree(&sent[0]);
        strbufFree(&sent[1]);
    }
}

// From a face-up card, and from a face-down one, to the cards around them.
static void assertCursorIsCheap(Theme theme, Size size)
{
    static const int places[] = {0, 14, 15, 27, 41};
    Canvas frames[COUNT_OF(places)];
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        view.cursor = places[i];
        frames[i] = paint(theme, size);
        for (size_t j = 0; j < 2 * i; j++) {
            StrBuf sent = {0};
            ansiFrame(&frames[j % 2 ? i : j / 2], &frames[j % 2 ? j / 2 : i],
                      &sent);
            assert_in_range(sent.length, 1, 400);
            strbufFree(&sent);
        }
    }
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        canvasFree(&frames[i]);
    }
}

TEST(aCursorMoveTakesAtMost400Bytes)
{
    static const int boards[] = {3, 6, 13};
    for (size_t i = 0; i < 2 * COUNT_OF(boards); i++) {
        deal(boards[i / 2], (Faces)(i % 2), 1);
        assert_true(sessionPlay(&session, 14));
        for (size_t theme = 0; theme < COUNT_OF(THEMES); theme++) {
            assertCursorIsCheap(THEMES[theme], USUAL);
            assertCursorIsCheap(THEMES[theme], LARGE);
        }
        assertCursorIsCheap(RICH, VAST);
    }
}

TEST(atTheUsualSizeEveryBoardShowsPicturesOrWholeNames)
{
    for (int i = 0; i < NUM_OF_VALUES * MAX_SEATS; i++) {
        int ranks = 1 + i / MAX_SEATS;
        deal(ranks, FACES_PICTURES, i);
        session.options.of[OPT_MIXED_PICTURES].number = true;
        seat(1 + i % MAX_SEATS, 0);
        view.showing = SHOW_ALL;
        for (size_t theme = 0; theme < COUNT_OF(THEMES); theme++) {
            Canvas canvas = paint(THEMES[theme], USUAL);
            for (int value = 0; value < ranks; value++) {
                int place = find(value, 0);
                CardFace face = cardFace(&session.options,
                                         &session.game->deck.cards[place]);
                assert_string_equal(wordsOn(&canvas, place),
                                    theme == 0 ? "" : face.name);
                Rect card = cardRect(&canvas, place);
                int drawn = 2 * card.width * card.height -
                            countPixels(&canvas, card, FELT) -
                            countPixels(&canvas, card, WHITE);
                assert_true(theme > 0 || drawn >= 12);
            }
            canvasFree(&canvas);
        }
    }
}

// The largest board, with this text on every card.
static void dealWords(const char *text)
{
    deal(NUM_OF_VALUES, FACES_CARDS, 1);
    for (int i = 0; i < NUM_OF_SIDES * MAX_PAIRS; i++) {
        snprintf(session.options.of[OPT_CARD_TEXTS + i].name, TEXT_SIZE, "%s",
                 text);
    }
    seat(MAX_SEATS, MAX_PAIRS);
    view.showing = SHOW_ALL;
}

#define ETE "e\xCC\x81te\xCC\x81" // with combining accents

TEST(aTextOfAnyScriptWrapsAndStaysOnItsCard)
{
    static const struct {
        const char *text, *shown;
    } texts[] = {{"a", "a"},
                 {"the quick brown fox jumps over the dog",
                  "thequickbrownfoxjumpsoverthedog"},
                 {"Donaudampfschifffahrtsgesellschaft", NULL},
                 {"a bbbbbbbbbbbb c dddddddddddd e ffffffff",
                  "abbbbbbbbbbbbcddddddddddddeffffffff"},
                 {"x日本語日本語日本語日本語日本語日本語日", NULL},
                 {ETE ETE ETE ETE ETE, NULL},
                 {"สวัสดีที่นี่น้ำแข็งผู้ใหญ่", NULL},
                 {"%s %n", "%s%n"}};
    const Size sizes[] = {USUAL, {100, 30}, LARGE};
    for (size_t i = 0; i < COUNT_OF(texts) * COUNT_OF(sizes) * 3; i++) {
        size_t n = i % COUNT_OF(texts);
        dealWords(texts[n].text);
        Canvas canvas = paint(THEMES[i / COUNT_OF(texts) % 3],
                              sizes[i / COUNT_OF(texts) / 3]);
        for (int place = 0; place < MAX_PAIRS / 2; place++) {
            assert_string_equal(wordsOn(&canvas, place), texts[n].shown != NULL
                                                             ? texts[n].shown
                                                             : texts[n].text);
        }
        canvasFree(&canvas);
    }
}

TEST(aWordIsBrokenOnlyIfItMustBeAndACutTextSaysSo)
{
    dealWords("butterflies");
    Canvas canvas = paint(RICH, USUAL);
    assert_true(textRect(&canvas, "butterflies").width > 0);
    canvasFree(&canvas);
    canvas = paint(RICH, (Size){44, 12});
    assert_string_equal(wordsOn(&canvas, 0), "butte…");
    canvasFree(&canvas);
}

TEST(theTwoSidesDifferInColourAndInShape)
{
    dealWords("same");
    int front = find(0, 0);
    int back = find(0, front + 1);
    for (size_t theme = 0; theme < COUNT_OF(THEMES); theme++) {
        Canvas canvas = paint(THEMES[theme], USUAL);
        Rect one = cardRect(&canvas, front);
        Rect other = cardRect(&canvas, back);
        assert_string_not_equal(
            canvasCell(&canvas, one.x + 1, one.y)->glyph,
            canvasCell(&canvas, other.x + 1, other.y)->glyph);
        assert_equal(
            canvasCell(&canvas, one.x + 1, one.y + 1)->style.paper !=
                canvasCell(&canvas, other.x + 1, other.y + 1)->style.paper,
            THEMES[theme].colour);
        canvasFree(&canvas);
    }
}

TEST(aCursorMoveAmongWordsTakesAtMost400BytesToo)
{
    dealWords("a text that needs a wide card");
    for (int pairs = 6; pairs <= MAX_PAIRS; pairs += 6) {
        for (int first = 14; first <= 15; first++) {
            for (long seed = 1; seed <= 2; seed++) {
                session.options.of[OPT_SEED].number = seed;
                seat(MAX_SEATS, pairs);
                view.showing = SHOW_FIRST_CARD;
                assert_true(sessionPlay(&session, first));
                for (size_t theme = 0; theme < COUNT_OF(THEMES); theme++) {
                    assertCursorIsCheap(THEMES[theme], LARGE);
                }
            }
        }
    }
}
