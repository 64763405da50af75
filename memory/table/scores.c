#include "memory/table/view_private.h"

#include "memory/faces.h"
#include "memory/seats.h"

enum {
    AMPLE_CARD_WIDTH = 13, // plates go beside cards at least this wide
    AMPLE_WORD_WIDTH = 20,
    LEAST_SIDE = 14,  // for a plate beside the board, and its gap
    NAME_MARGINS = 4, // the columns that a plate needs besides the name
    WIDEST_PLATE = 36,
    GAP = 1,
    TURN_WIDTH = 10,
    LABEL_SIZE = 32,
    USUAL_WIDTH = 80,  // the plates' row is no wider, unless the board is
    USUAL_HEIGHT = 20, // from here on, the board leaves room for piles above it
    MOST_COLUMNS_FOR_ONE_ROW = 9, // a larger board's pile may need two rows
    TALLEST_STRIP = 5
};

void scoresPaintPlate(Canvas *canvas, Rect plate, const Session *session,
                      int seat, bool lit)
{
    int pairs = session->game->players[seat].cardsWon / PICKS_PER_TURN;
    char title[TITLE_SIZE];
    char score[LABEL_SIZE] = "";
    char number[LABEL_SIZE] = "";
    if (pairs > 0) {
        snprintf(score, sizeof score, "%d pair%s", pairs, plural(pairs));
        snprintf(number, sizeof number, "%d", pairs);
    }
    platePaint(canvas, plate,
               (Plate){seatTitle(&session->options, seat, title),
                       seatName(&session->options, seat), score, number},
               seat, lit);
}

// The turn that was just played stays up while its cards do.
static bool lingers(const TableView *view)
{
    return view->showing == SHOW_LAST_TURN;
}

static bool isLit(const TableView *view, int seat)
{
    const Game *game = view->session->game;
    return seat == (lingers(view) ? game->lastTurn.seat : game->current);
}

static void paintTurn(const TableView *view, Canvas *canvas, Rect row)
{
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "turn %d",
             gameTurnsPlayed(view->session->game) + !lingers(view));
    canvasText(canvas, row, ALIGN_CENTRE, QUIET_TEXT, label);
}

// The width that the plates need, to stand on both sides of the board.
static int sidesWidth(const TableView *view, const Canvas *canvas)
{
    int side = LEAST_SIDE;
    for (int seat = 0; seat < view->session->game->numPlayers; seat++) {
        const char *name = seatName(&view->session->options, seat);
        side = larger(side, canvasMeasure(canvas, name) + NAME_MARGINS);
    }
    return 2 * side;
}

Rect scoresLeaveRoom(const TableView *view, const Canvas *canvas, Rect area)
{
    const Options *options = &view->session->options;
    int columns = view->session->game->columns;
    int ample = AMPLE_CARD_WIDTH;
    if (facesOf(options) == FACES_WORDS) {
        int longest = faceLongestText(canvas, options);
        ample = larger(ample, smaller(longest, AMPLE_WORD_WIDTH));
    }
    int rowsAbove = 1;
    int between = area.width - sidesWidth(view, canvas);
    if (between >= columns * ample) {
        area = rectCentre(area, (Size){between, area.height});
    } else if (area.height >= USUAL_HEIGHT) {
        rowsAbove += columns > MOST_COLUMNS_FOR_ONE_ROW ? 2 : 1;
    }
    area.y += rowsAbove;
    area.height -= rowsAbove;
    return area;
}

// Two players face each other across the board. More sit at its corners, in
// the order of a clock, so that the turn is seen to go round.
static void paintBeside(const TableView *view, Canvas *canvas, Rect area,
                        Rect board)
{
    int numPlayers = view->session->game->numPlayers;
    int width = smaller((area.width - board.width) / 2 - GAP, WIDEST_PLATE);
    int top = numPlayers > 2 ? area.y : board.y - 1;
    int height = area.y + area.height - top;
    height = numPlayers > 2 ? (height - GAP) / 2 : height;
    paintTurn(view, canvas, (Rect){board.x + 1, board.y - 1, board.width, 1});
    for (int seat = 0; seat < numPlayers; seat++) {
        bool onRight = seat == 1 || seat == 2;
        Rect side = {onRight ? board.x + board.width + GAP
                             : board.x - GAP - width,
                     seat < 2 ? top : top + height + GAP, width, height};
        Rect plate = rectTakeRows(&side, height > USUAL_HEIGHT / 2 ? 3 : 2);
        scoresPaintPlate(canvas, plate, view->session, seat, isLit(view, seat));
        pilePaint(canvas, side, ALIGN_CENTRE, view->session, seat,
                  board.height / (NUM_OF_ROWS + 1));
    }
}

// The plates share a row, and the piles go between that and the board. Up to
// two players leave room in the middle for the number of the turn.
static void paintAbove(const TableView *view, Canvas *canvas, Rect area,
                       Rect board)
{
    int numPlayers = view->session->game->numPlayers;
    int strip = smaller(board.y - area.y - 1, TALLEST_STRIP);
    int width = smaller(larger(board.width, USUAL_WIDTH), area.width);
    Rect row = {area.x + (area.width - width) / 2, board.y - strip - 1, width,
                1};
    int places = larger(numPlayers, 2);
    int gap = places == 2 ? TURN_WIDTH : GAP;
    int step = (width + gap) / places;
    if (places == 2) {
        paintTurn(view, canvas, row);
    }
    for (int seat = 0; seat < numPlayers; seat++) {
        Rect plate = {row.x + seat * step, row.y, step - gap, 1};
        scoresPaintPlate(canvas, plate, view->session, seat, isLit(view, seat));
        pilePaint(canvas, (Rect){plate.x, plate.y + 1, plate.width, strip},
                  ALIGN_LEFT, view->session, seat, strip);
    }
}

void scoresPaint(const TableView *view, Canvas *canvas, Rect area, Rect board)
{
    if (area.width - board.width >= sidesWidth(view, canvas)) {
        paintBeside(view, canvas, area, board);
    } else {
        paintAbove(view, canvas, area, board);
    }
}
