// The players on the table: their plates, their piles, and whose turn it is.
#include "common/app/players.h"
#include "tests/memory/scene.h"

static int countGlyphs(const char *glyph)
{
    int count = 0;
    for (int i = 0; i < canvas.size.width * canvas.size.height; i++) {
        count += strcmp(canvas.cells[i].glyph, glyph) == 0;
    }
    return count;
}

TEST(inALargeWindowScoresAndPilesAreBesideTheBoard)
{
    for (int i = 0; i < 8; i++) {
        deal((Faces)(i % 2), .ranks = i < 4 ? 3 : 6);
        play("0-1-2");
        paint(RICH, i / 2 % 2 ? LARGE : VAST);
        Rect first = cardRect(0);
        Rect last = cardRect(session.game->columns - 1);
        int right = last.x + last.width;
        assert_in_range(first.x - textRect("Ada").x, 4, 40);
        assert_in_range(first.x - textRect("2 pairs").x, 8, 40);
        assert_in_range(textRect("Bo").x - right, 1, 8);
        assert_in_range(textRect("1 pair").x - right, 1, 8);
        // Each side has a card lower down than the top of the board.
        Rect side = {0, first.y + 1, first.x, canvas.size.height - first.y - 1};
        assert_true(countPixels(side, WHITE) > 0);
        side = (Rect){right, side.y, canvas.size.width - right, side.height};
        assert_true(countPixels(side, WHITE) > 0);
    }
}

// Only the last player scores, and takes every pair but one. A pair in a pile
// is a mark, or a card that has the letter Q, the rank of no other card here.
TEST(everyScoreAndEveryPairFitsTheUsualWindow)
{
    for (int i = 0; i < MAX_SEATS * MAX_PAIRS / 2; i++) {
        int players = 1 + i % MAX_SEATS;
        int pairs = 2 + i / MAX_SEATS * 2;
        deal(FACES_CARDS, .players = players, .pairs = pairs, .words = "Q");
        play(FORMATTED("%.*s%.*s", players - 1, "---", pairs - 1,
                       "123456789:;"));
        paint(RICH, USUAL);
        assert_true(textRect(FORMATTED("%d pair", pairs - 1)).width > 0);
        assert_equal(countGlyphs("Q") + countGlyphs("▌"), pairs - 1);
        for (int player = 0; player < players; player++) {
            assert_true(textRect(NAMES[player]).width > 0);
        }
    }
}

TEST(soDoesAPileOfNearlyTheWholeDeck)
{
    for (Faces faces = FACES_CARDS; faces <= FACES_PICTURES; faces++) {
        deal(faces, .ranks = NUM_OF_VALUES, .players = MAX_SEATS);
        play("00112233445566778899::;;<");
        paint(RICH, USUAL);
        assert_true(textRect("25 pairs").width > 0);
        assert_equal(countGlyphs("▌"), 25);
    }
}

// A tree is the third value, and nothing else here is green.
TEST(aPileShowsWhatWasWonAndNeverCoversTheBoard)
{
    for (int i = 0; i < 200; i++) {
        Size size = {44 + i * 37 % 160, 12 + i * 11 % 49};
        int columns = 3 + i % 11;
        deal(FACES_PICTURES, .ranks = columns, .players = 1 + i % MAX_SEATS);
        play("002");
        paint(RICH, size);
        bool shown = countPixels(canvasWhole(&canvas), GREEN) > 0 ||
                     countGlyphs("▌") == 3;
        assert_true(shown || size.height < USUAL.height);
        Rect first = cardRect(0);
        Rect last = cardRect(3 * NUM_OF_COLUMNS + columns - 1);
        Rect board = {first.x, first.y, last.x + last.width - first.x,
                      last.y + last.height - first.y};
        assert_equal(countPixels(board, WHITE), 0);
        assert_equal(last.width, first.width);
        assert_in_range(last.y + last.height, 1, size.height - 3);
    }
}

TEST(onlyThePlateOfWhoeverIsToPickIsLit)
{
    for (int ranks = 3; ranks <= NUM_OF_VALUES; ranks += 10) {
        deal(FACES_PICTURES, .ranks = ranks, .players = MAX_SEATS);
        for (int turn = 0; turn <= MAX_SEATS; turn++) {
            for (size_t theme = 0; theme < COUNT_OF(THEMES); theme++) {
                paint(THEMES[theme], USUAL);
                for (int player = 0; player < MAX_SEATS; player++) {
                    Rect name = textRect(NAMES[player]);
                    Colour paper = cellAt(name.x, name.y)->style.paper;
                    Colour lit =
                        canvas.theme.colour ? plateColour(player) : REVERSED;
                    assert_equal(paper == lit, player == turn % MAX_SEATS);
                }
            }
            play("-");
        }
    }
}

TEST(aScoreStandsApartFromANameThatEndsInANumber)
{
    deal(FACES_CARDS, .ranks = NUM_OF_VALUES);
    strcpy(session.options.of[OPT_NAME1].name, "Player 1");
    play("012");
    for (int width = 14; width < 30; width++) {
        canvasFree(&canvas);
        canvas = canvasBlank(RICH, (Size){width, 1});
        playerPaintScore(&canvas, (Rect){0, 0, width, 1}, &session, 0, "pair",
                         true);
        assert_true(textRect("3").x - textRect("1").x > 2);
    }
}

TEST(aWideWindowShowsALongNameWhole)
{
    for (int width = 80; width <= 200; width += 5) {
        deal(FACES_PICTURES, .players = 3, .pairs = MAX_PAIRS);
        strcpy(session.options.of[OPT_NAME1 + 2].name, "Great-grandmother");
        paint(RICH, (Size){width, 45});
        assert_true(textRect("Great-grandmother").width > 0);
    }
}
