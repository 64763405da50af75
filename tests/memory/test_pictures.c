// How the cards look: the pictures, their names, and words.
#include "tests/memory/scene.h"

// What is on a card: its symbols, and which of its pixels are paper and which
// are ink. Only the shape counts, and not the colours.
static void readLooks(int place, char *looks)
{
    Rect rect = cardRect(place);
    *looks = '\0';
    for (int y = 2 * rect.y; y < 2 * (rect.y + rect.height); y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const char *glyph = cellAt(x, y / 2)->glyph;
            const char *pixel = pixelAt(x, y) == WHITE ? "." : "#";
            if (pixelAt(x, y) != FELT) {
                looks =
                    stpcpy(looks, strstr(" ▀▄", glyph) == NULL ? glyph : pixel);
            }
        }
    }
}

// The letters and digits on a card, and whatever is not ASCII, line by line.
static const char *wordsOn(int place)
{
    static char words[TEXT_SIZE];
    Rect rect = cardRect(place);
    char *end = stpcpy(words, "");
    for (int i = 0; i < rect.width * rect.height; i++) {
        const Cell *cell =
            cellAt(rect.x + i % rect.width, rect.y + i / rect.width);
        if (strstr(" ▀▄─│╭╮╰╯-|.'~", cell->glyph) == NULL) {
            end = stpcpy(end, cell->glyph);
        }
    }
    return words;
}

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
    deal(FACES_PICTURES, .ranks = NUM_OF_VALUES, .isFaceUp = true);
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(THEMES); i++) {
        paint(THEMES[i % COUNT_OF(THEMES)], sizes[i / COUNT_OF(THEMES)]);
        static char looks[NUM_OF_CARDS_IN_DECK][1 << 13];
        for (int a = 0; a < NUM_OF_CARDS_IN_DECK; a++) {
            readLooks(a, looks[a]);
            for (int b = 0; b < a; b++) {
                assert_equal(strcmp(looks[a], looks[b]) == 0,
                             valueAt(a) == valueAt(b));
            }
        }
    }
}

// The first value is a red heart, or an ace of which one is red.
static int redOnFirstValue(int ranks, Faces faces, Size size)
{
    deal(faces, .ranks = ranks, .isFaceUp = true);
    paint(RICH, size);
    int red = 0;
    for (int place = 0, i = 0; i < NUM_OF_ROWS; i++, place++) {
        place = find(0, place);
        red += countPixels(cardRect(place), RED);
    }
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

static size_t bytesBetween(const Canvas *before, const Canvas *after)
{
    static StrBuf sent;
    sent.length = 0;
    ansiFrame(before, after, &sent);
    return sent.length;
}

TEST(faceDownCardsLookTheSameWhateverTheDeal)
{
    static Canvas other;
    const Size sizes[] = {{44, 12}, USUAL, LARGE};
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(THEMES); i++) {
        deal(FACES_PICTURES, .ranks = 6);
        paint(THEMES[i % COUNT_OF(THEMES)], sizes[i / COUNT_OF(THEMES)]);
        deal(FACES_PICTURES, .ranks = 6, .seed = 1);
        paintOn(&other, canvas.theme, canvas.size);
        assert_equal(bytesBetween(&canvas, &other), 0);
    }
}

// From a face-up card, and from a face-down one, to the cards around them.
static void assertCursorIsCheap(Theme theme, Size size)
{
    static const int places[] = {0, 14, 15, 27, 41};
    static Canvas frames[COUNT_OF(places)];
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        view.cursor = places[i];
        paintOn(&frames[i], theme, size);
        for (size_t j = 0; j < i; j++) {
            assert_in_range(bytesBetween(&frames[i], &frames[j]), 1, 400);
            assert_in_range(bytesBetween(&frames[j], &frames[i]), 1, 400);
        }
    }
}

TEST(aCursorMoveTakesAtMost400Bytes)
{
    static const int boards[] = {3, 6, 13};
    for (size_t i = 0; i < 2 * COUNT_OF(boards); i++) {
        deal((Faces)(i % 2), .ranks = boards[i / 2]);
        assert_true(sessionPlay(&session, 14));
        for (size_t theme = 0; theme < COUNT_OF(THEMES); theme++) {
            assertCursorIsCheap(THEMES[theme], USUAL);
            assertCursorIsCheap(THEMES[theme], LARGE);
        }
        assertCursorIsCheap(RICH, VAST);
    }
    for (int i = 0; i < 8; i++) { // two boards, two seeds, and two first cards
        deal(FACES_CARDS, .players = MAX_SEATS, .pairs = i < 4 ? 6 : MAX_PAIRS,
             .words = "a text that needs a wide card", .seed = i % 2);
        assert_true(sessionPlay(&session, 14 + i / 2 % 2));
        for (size_t theme = 0; theme < COUNT_OF(THEMES); theme++) {
            assertCursorIsCheap(THEMES[theme], LARGE);
        }
    }
}

TEST(atTheUsualSizeEveryBoardShowsPicturesOrWholeNames)
{
    for (int i = 0; i < NUM_OF_VALUES * MAX_SEATS; i++) {
        int ranks = 1 + i / MAX_SEATS;
        deal(FACES_PICTURES, .ranks = ranks, .players = 1 + i % MAX_SEATS,
             .seed = i, .isFaceUp = true);
        session.options.of[OPT_MIXED_PICTURES].number = true;
        for (size_t theme = 0; theme < COUNT_OF(THEMES); theme++) {
            paint(THEMES[theme], USUAL);
            for (int value = 0; value < ranks; value++) {
                int place = find(value, 0);
                CardFace face = cardFace(&session.options,
                                         &session.game->deck.cards[place]);
                assert_string_equal(wordsOn(place),
                                    theme == 0 ? "" : face.name);
                Rect card = cardRect(place);
                int drawn = 2 * card.width * card.height -
                            countPixels(card, FELT) - countPixels(card, WHITE);
                assert_true(theme > 0 || drawn >= 12);
            }
        }
    }
}

// The largest board, face up, with this text on every card.
static void showWords(const char *text)
{
    deal(FACES_CARDS, .players = MAX_SEATS, .pairs = MAX_PAIRS, .words = text,
         .isFaceUp = true);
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
        showWords(texts[n].text);
        paint(THEMES[i / COUNT_OF(texts) % 3], sizes[i / COUNT_OF(texts) / 3]);
        const char *shown = texts[n].shown ? texts[n].shown : texts[n].text;
        for (int place = 0; place < MAX_PAIRS / 2; place++) {
            assert_string_equal(wordsOn(place), shown);
        }
    }
}

TEST(aWordIsBrokenOnlyIfItMustBeAndACutTextSaysSo)
{
    showWords("butterflies");
    paint(RICH, USUAL);
    assert_true(textRect("butterflies").width > 0);
    paint(RICH, (Size){44, 12});
    assert_string_equal(wordsOn(0), "butte…");
}

TEST(theTwoSidesDifferInColourAndInShape)
{
    showWords("same");
    int front = find(0, 0);
    int back = find(0, front + 1);
    for (size_t theme = 0; theme < COUNT_OF(THEMES); theme++) {
        paint(THEMES[theme], USUAL);
        Rect one = cardRect(front);
        Rect other = cardRect(back);
        assert_string_not_equal(cellAt(one.x + 1, one.y)->glyph,
                                cellAt(other.x + 1, other.y)->glyph);
        assert_equal(cellAt(one.x + 1, one.y + 1)->style.paper !=
                         cellAt(other.x + 1, other.y + 1)->style.paper,
                     THEMES[theme].colour);
    }
}
