// How Memory's table looks: the pictures, the scores and the celebration.
#include "common/app/session.h"
#include "common/terminal/ansi.h"
#include "memory/game_type.h"
#include "memory/table/paint.h"
#include "memory/table/pictures.h"
#include "tests/support/check.h"

enum { COMPUTER = HUMAN + 1 };

static const Size USUAL = {80, 24};
static const Size LARGE = {160, 50};
static const Size VAST = {400, 120};
static const Theme RICH = {true, true, true};
static const Theme THEMES[] = {
    {true, true, true}, {true, true, false}, {false, true, true}, {0}};

static Session session;
static TableView view;

static Game *deal(int ranks, Faces faces, long seed)
{
    sessionFree(&session);
    session =
        (Session){.type = &MEMORY, .options = optionsDefault(MEMORY.options)};
    session.options.of[OPT_RANKS].number = ranks;
    session.options.of[OPT_FACES].number = faces;
    session.options.of[OPT_SEED].number = seed;
    snprintf(session.options.of[OPT_NAME1].name, NAME_SIZE, "Ada");
    snprintf(session.options.of[OPT_NAME2].name, NAME_SIZE, "Bo");
    sessionStart(&session);
    view = (TableView){.session = &session};
    return session.game;
}

static int valueAt(int place)
{
    const Game *game = session.game;
    return gameHasCard(game, place) ? valueOf(&game->deck.cards[place]) : -1;
}

// The first card left with that value, from this place on.
static int find(int value, int place)
{
    while (valueAt(place) != value) {
        assert_true(++place < NUM_OF_CARDS_IN_DECK);
    }
    return place;
}

// Plays a digit as a pair of that value, and '-' as a lost turn.
static void play(const char *turns)
{
    for (; *turns != '\0'; turns++) {
        int first = find(*turns == '-' ? turns[1] - '0' : *turns - '0', 0);
        int second = *turns == '-' ? first : find(*turns - '0', first + 1);
        assert_true(sessionPlay(&session, first));
        assert_true(sessionPlay(&session, second));
    }
}

// Paints the scene where the table would. The caller frees the canvas.
static Canvas paint(Theme theme, Size size)
{
    Canvas canvas = {.theme = theme};
    canvasReset(&canvas, size);
    Rect room = framePaint(&(Frame){"", &(Error){""}}, &canvas, "");
    room.height -= 2;
    tableViewPaint(&view, &canvas, room);
    return canvas;
}

static Rect cardRect(const Canvas *canvas, int place)
{
    Rect rect = {0};
    for (int y = 0; y < canvas->size.height; y++) {
        for (int x = 0; x < canvas->size.width; x++) {
            if (canvasCell(canvas, x, y)->target == FIRST_TARGET + place) {
                rect = rect.width == 0 ? (Rect){x, y, 0, 0} : rect;
                rect.width = x + 1 - rect.x;
                rect.height = y + 1 - rect.y;
            }
        }
    }
    return rect;
}

static Colour pixelAt(const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvasCell(canvas, x, y / 2);
    return strcmp(cell->glyph, y % 2 == 0 ? "▀" : "▄") == 0 ? cell->style.ink
                                                            : cell->style.paper;
}

static int countPixels(const Canvas *canvas, Rect cells, Colour colour)
{
    int count = 0;
    for (int y = 2 * cells.y; y < 2 * (cells.y + cells.height); y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            count += pixelAt(canvas, x, y) == colour;
        }
    }
    return count;
}

// What is on a card, as its symbols and its pixels other than felt.
static StrBuf looksOf(const Canvas *canvas, int place)
{
    Rect rect = cardRect(canvas, place);
    StrBuf looks = {0};
    strbufAppend(&looks, "");
    for (int y = 2 * rect.y; y < 2 * (rect.y + rect.height); y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const char *glyph = canvasCell(canvas, x, y / 2)->glyph;
            Colour colour = pixelAt(canvas, x, y);
            if (colour != FELT) { // only its shape: paper or not
                strbufAppend(&looks, strstr(" ▀▄", glyph) == NULL ? glyph
                                     : colour == WHITE            ? "."
                                                                  : "#");
            }
        }
    }
    return looks;
}

// Where a text of ASCII starts; with no width if it is not there.
static Rect textRect(const Canvas *canvas, const char *text)
{
    int length = (int)strlen(text);
    for (int y = 0; y < canvas->size.height; y++) {
        for (int x = 0; x + length <= canvas->size.width; x++) {
            int same = 0;
            while (same < length &&
                   canvasCell(canvas, x + same, y)->glyph[0] == text[same]) {
                same++;
            }
            if (same == length) {
                return (Rect){x, y, length, 1};
            }
        }
    }
    return (Rect){0};
}

TEST(everyDrawingIsWholeAndHasAShapeOfItsOwn)
{
    static const Size rooms[] = {{9, 8}, {13, 11}, {17, 16}};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        for (int one = 0; one < NUM_OF_VALUES; one++) {
            Sprite a = pictureSprite(&PICTURES[one], rooms[i]);
            assert_equal(strlen(PICTURES[one].sheet), 16 * a.sheetWidth);
            assert_equal(a.size.width, rooms[i].width);
            for (int other = 0; other < one; other++) {
                Sprite b = pictureSprite(&PICTURES[other], rooms[i]);
                int area = a.size.width * a.size.height;
                int unlike = 0;
                for (int n = 0; n < area; n++) {
                    int at = n / a.size.width * a.sheetWidth + n % a.size.width;
                    assert_non_null(strchr(".roygbasvpnkw", a.pixels[at]));
                    unlike += (a.pixels[at] == '.') != (b.pixels[at] == '.');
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

// The last row with white in it, between two columns.
static int lowestWhite(const Canvas *canvas, int left, int right)
{
    int y = canvas->size.height - 1;
    while (y > 0 &&
           countPixels(canvas, (Rect){left, y, right - left, 1}, WHITE) == 0) {
        y--;
    }
    return y;
}

TEST(inALargeWindowScoresAndPilesAreBesideTheBoard)
{
    for (int i = 0; i < 8; i++) {
        const Game *game = deal(i < 4 ? 3 : 6, (Faces)(i % 2), 1);
        play("0-1-2");
        Canvas canvas = paint(RICH, i / 2 % 2 ? LARGE : VAST);
        Rect first = cardRect(&canvas, 0);
        Rect last = cardRect(&canvas, game->columns - 1);
        int right = last.x + last.width;
        assert_in_range(first.x - textRect(&canvas, "Ada").x, 4, 16);
        assert_in_range(first.x - textRect(&canvas, "4 cards").x, 8, 16);
        assert_in_range(textRect(&canvas, "Bo").x - right, 1, 8);
        assert_in_range(textRect(&canvas, "2 cards").x - right, 1, 8);
        int two = lowestWhite(&canvas, first.x - 16, first.x);
        int one = lowestWhite(&canvas, right, right + 16);
        assert_true(two > one && one > first.y + 4);
        canvasFree(&canvas);
    }
}

// A tree is the third value, and nothing else here is green or has its symbol.
TEST(aPileShowsWhatWasWonAndNeverCoversTheBoard)
{
    for (int i = 0; i < 200; i++) {
        Size size = {44 + i * 37 % 160, 12 + i * 11 % 49};
        const Game *game = deal(3 + i % 11, FACES_PICTURES, 1);
        play("002");
        Canvas canvas = paint(RICH, size);
        int trees = countPixels(&canvas, canvasWhole(&canvas), GREEN);
        for (int n = 0; n < size.width * size.height; n++) {
            trees += strcmp(canvas.cells[n].glyph, PICTURES[2].symbol) == 0;
        }
        Rect first = cardRect(&canvas, 0);
        bool crowded = size.width < 13 * game->columns + 6;
        bool noRoom = crowded && first.y <= 3 && first.x < 6;
        assert_true(trees > 0 || noRoom);
        Rect last = cardRect(&canvas, 3 * NUM_OF_COLUMNS + game->columns - 1);
        Rect board = {first.x, first.y, last.x + last.width - first.x,
                      last.y + last.height - first.y};
        assert_equal(countPixels(&canvas, board, WHITE), 0);
        assert_equal(last.width, first.width);
        assert_in_range(last.y + last.height, 1, size.height - 3);
        canvasFree(&canvas);
    }
}

TEST(onlyAHappyEndIsCelebrated)
{
    static const struct {
        const char *turns;
        long second; // who is in that seat
        Showing showing;
        bool solo, happy;
    } ends[] = {{"0011", COMPUTER, SHOW_FIRST_CARD, false, true},
                {"-0011", HUMAN, SHOW_FIRST_CARD, false, true},
                {"00-11", COMPUTER, SHOW_FIRST_CARD, false, true},
                {"0011", HUMAN, SHOW_FIRST_CARD, true, true},
                {"-0011", COMPUTER, SHOW_FIRST_CARD, false, false},
                {"0011", HUMAN, SHOW_LAST_TURN, false, false},
                {"001", HUMAN, SHOW_FIRST_CARD, false, false}};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        deal(2, FACES_PICTURES, 1);
        session.options.of[OPT_P2].number = ends[i].second;
        session.options.of[OPT_SOLO].number = ends[i].solo;
        sessionStart(&session);
        play(ends[i].turns);
        view.showing = ends[i].showing;
        Canvas canvas = paint((Theme){0}, USUAL);
        assert_equal(textRect(&canvas, "*").width > 0, ends[i].happy);
        assert_true(textRect(&canvas, PICTURES[0].ascii).width > 0);
        canvasFree(&canvas);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyDrawingIsWholeAndHasAShapeOfItsOwn),
        cmocka_unit_test(cardsLookAlikeIfAndOnlyIfTheyMatch),
        cmocka_unit_test(facesAreDrawnInPixelsAndGrowWithTheWindow),
        cmocka_unit_test(faceDownCardsSendTheSameBytesWhateverTheDeal),
        cmocka_unit_test(aCursorMoveTakesAtMost400Bytes),
        cmocka_unit_test(inALargeWindowScoresAndPilesAreBesideTheBoard),
        cmocka_unit_test(aPileShowsWhatWasWonAndNeverCoversTheBoard),
        cmocka_unit_test(onlyAHappyEndIsCelebrated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
