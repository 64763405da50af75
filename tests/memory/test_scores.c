// The players on the table: their plates, their piles, and whose turn it is.
#include "common/app/players.h"
#include "tests/memory/scene.h"

static const char *const NAMES[] = {"Ada", "Bo", "Cy", "Di"};

static int countGlyphs(const Canvas *canvas, const char *glyph)
{
    int count = 0;
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
        count += strcmp(canvas->cells[i].glyph, glyph) == 0;
    }
    return count;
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
        assert_in_range(first.x - textRect(&canvas, "Ada").x, 4, 40);
        assert_in_range(first.x - textRect(&canvas, "2 pairs").x, 8, 40);
        assert_in_range(textRect(&canvas, "Bo").x - right, 1, 8);
        assert_in_range(textRect(&canvas, "1 pair").x - right, 1, 8);
        assert_true(lowestWhite(&canvas, 0, first.x) > first.y);
        assert_true(lowestWhite(&canvas, right, canvas.size.width) > first.y);
        canvasFree(&canvas);
    }
}

// Only the last player scores, and takes every pair but one. A pair in a pile
// is a mark, or a card that has the letter Q, the rank of no other card here.
TEST(everyScoreAndEveryPairFitsTheUsualWindow)
{
    for (int i = 0; i < MAX_SEATS * MAX_PAIRS / 2; i++) {
        int players = 1 + i % MAX_SEATS;
        int pairs = 2 + i / MAX_SEATS * 2;
        deal(NUM_OF_VALUES, FACES_CARDS, 1);
        for (int n = 0; n < 2 * pairs; n++) {
            strcpy(session.options.of[OPT_CARD_TEXTS + n].name, "Q");
        }
        seat(players, pairs);
        for (int lost = 1; lost < players; lost++) {
            assert_true(sessionPlay(&session, 0) && sessionPlay(&session, 0));
        }
        for (int value = 1; value < pairs; value++) {
            play((char[]){(char)('0' + value), '\0'});
        }
        Canvas canvas = paint(RICH, USUAL);
        char score[16];
        snprintf(score, sizeof score, "%d pair", pairs - 1);
        assert_true(textRect(&canvas, score).width > 0);
        assert_equal(countGlyphs(&canvas, "Q") + countGlyphs(&canvas, "▌"),
                     pairs - 1);
        for (int player = 0; player < players; player++) {
            assert_true(textRect(&canvas, NAMES[player]).width > 0);
        }
        canvasFree(&canvas);
    }
}

TEST(soDoesAPileOfNearlyTheWholeDeck)
{
    for (Faces faces = FACES_CARDS; faces <= FACES_PICTURES; faces++) {
        deal(NUM_OF_VALUES, faces, 1);
        seat(MAX_SEATS, 0);
        play("00112233445566778899::;;<");
        Canvas canvas = paint(RICH, USUAL);
        assert_true(textRect(&canvas, "25 pairs").width > 0);
        assert_equal(countGlyphs(&canvas, "▌"), 25);
        canvasFree(&canvas);
    }
}

// A tree is the third value, and nothing else here is green.
TEST(aPileShowsWhatWasWonAndNeverCoversTheBoard)
{
    for (int i = 0; i < 200; i++) {
        Size size = {44 + i * 37 % 160, 12 + i * 11 % 49};
        int columns = 3 + i % 11;
        deal(columns, FACES_PICTURES, 1);
        seat(1 + i % MAX_SEATS, 0);
        play("002");
        Canvas canvas = paint(RICH, size);
        bool shown = countPixels(&canvas, canvasWhole(&canvas), GREEN) > 0 ||
                     countGlyphs(&canvas, "▌") == 3;
        assert_true(shown || size.height < USUAL.height);
        Rect first = cardRect(&canvas, 0);
        Rect last = cardRect(&canvas, 3 * NUM_OF_COLUMNS + columns - 1);
        Rect board = {first.x, first.y, last.x + last.width - first.x,
                      last.y + last.height - first.y};
        assert_equal(countPixels(&canvas, board, WHITE), 0);
        assert_equal(last.width, first.width);
        assert_in_range(last.y + last.height, 1, size.height - 3);
        canvasFree(&canvas);
    }
}

TEST(onlyThePlateOfWhoeverIsToPickIsLit)
{
    for (int ranks = 3; ranks <= NUM_OF_VALUES; ranks += 10) {
        deal(ranks, FACES_PICTURES, 1);
        seat(MAX_SEATS, 0);
        for (int turn = 0; turn <= MAX_SEATS; turn++) {
            for (size_t theme = 0; theme < COUNT_OF(THEMES); theme++) {
                Canvas canvas = paint(THEMES[theme], USUAL);
                for (int player = 0; player < MAX_SEATS; player++) {
                    Rect name = textRect(&canvas, NAMES[player]);
                    Colour lit =
                        THEMES[theme].colour ? plateColour(player) : REVERSED;
                    assert_equal(
                        canvasCell(&canvas, name.x, name.y)->style.paper == lit,
                        player == turn % MAX_SEATS);
                }
                canvasFree(&canvas);
            }
            assert_true(sessionPlay(&session, 0) && sessionPlay(&session, 0));
        }
    }
}

TEST(aScoreStandsApartFromANameThatEndsInANumber)
{
    deal(NUM_OF_VALUES, FACES_CARDS, 1);
    strcpy(session.options.of[OPT_NAME1].name, "Player 1");
    play("012");
    for (int width = 14; width < 30; width++) {
        Canvas canvas = canvasBlank(RICH, (Size){width, 1});
        playerPaintScore(&canvas, (Rect){0, 0, width, 1}, &session, 0, "pair",
                         true);
        assert_true(textRect(&canvas, "3").x - textRect(&canvas, "1").x > 2);
        canvasFree(&canvas);
    }
}

TEST(aWideWindowShowsALongNameWhole)
{
    for (int width = 80; width <= 200; width += 5) {
        deal(6, FACES_PICTURES, 1);
        seat(3, MAX_PAIRS);
        strcpy(session.options.of[OPT_NAME1 + 2].name, "Great-grandmother");
        Canvas canvas = paint(RICH, (Size){width, 45});
        assert_true(textRect(&canvas, "Great-grandmother").width > 0);
        canvasFree(&canvas);
    }
}
