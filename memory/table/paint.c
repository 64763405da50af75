#include "memory/table/view.h"

#include "memory/seats.h"

enum {
    AMPLE_CARD_WIDTH = 13, // plates go beside cards at least this wide
    AMPLE_WORD_WIDTH = 20,
    LEAST_SIDE = 14,  // for a plate beside the board, and its gap
    NAME_MARGINS = 4, // the columns that a plate needs besides the name
    WIDEST_PLATE = 36,
    GAP = 1,
    TURN_WIDTH = 10,
    USUAL_WIDTH = 80,  // the plates' row is no wider, unless the board is
    USUAL_HEIGHT = 20, // from here on, the board leaves room for piles above it
    MOST_COLUMNS_FOR_ONE_ROW = 9, // a larger board's pile may need two rows
    TALLEST_STRIP = 5
};

// The turn that was just played stays up while its cards do.
static int seatShown(const TableView *view)
{
    const Game *game = view->session->game;
    return view->showing == SHOW_LAST_TURN ? game->lastTurn.seat
                                           : game->current;
}

static void paintTurn(const TableView *view, Canvas *canvas, Rect row)
{
    int turn = gameTurnsPlayed(view->session->game) +
               (view->showing != SHOW_LAST_TURN);
    canvasText(canvas, row, ALIGN_CENTRE, QUIET_TEXT,
               FORMATTED("turn %d", turn));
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

// The part of the area that the board may use, so that the plates fit too.
static Rect boardRoom(const TableView *view, const Canvas *canvas, Rect area)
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
        area = rectAlign(area, ALIGN_CENTRE, between);
    } else if (area.height >= USUAL_HEIGHT) {
        rowsAbove += columns > MOST_COLUMNS_FOR_ONE_ROW ? 2 : 1;
    }
    rectTakeRows(&area, rowsAbove);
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
        playerPaintScore(canvas, plate, view->session, seat, "pair",
                         seat == seatShown(view));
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
        playerPaintScore(canvas, plate, view->session, seat, "pair",
                         seat == seatShown(view));
        pilePaint(canvas, (Rect){plate.x, plate.y + 1, plate.width, strip},
                  ALIGN_LEFT, view->session, seat, strip);
    }
}

// A card's face is read only once it is up.
static CardArt artOf(const TableView *view, int place)
{
    const Game *game = view->session->game;
    const Card *card = &game->deck.cards[place];
    bool won = card->value == CARD_WON;
    CardArt art = {.side = won ? CARD_ABSENT : CARD_BACK};
    if (view->showing == SHOW_ALL || place == game->shown.first) {
        art = boardFace(card, WHITE);
    }
    for (int i = 0; i < PICKS_PER_TURN; i++) {
        if (view->showing == SHOW_LAST_TURN &&
            game->lastTurn.places[i] == place) {
            art = boardFace(&game->lastTurn.cards[i], won ? MINT : WHITE);
        }
    }
    int seat = view->showing == SHOW_ALL ? NOBODY : seatShown(view);
    art.cursor = place == view->cursor && seat != NOBODY &&
                 isHuman(&view->session->options, seat);
    return art;
}

void tableViewPaint(const void *subject, Canvas *canvas, Rect area)
{
    const TableView *view = subject;
    CardArt cards[NUM_OF_CARDS_IN_DECK];
    for (int place = 0; place < NUM_OF_CARDS_IN_DECK; place++) {
        cards[place] = artOf(view, place);
    }
    Rect board = boardPaint(canvas, boardRoom(view, canvas, area),
                            &view->session->options, cards, view->typed);
    if (area.width - board.width >= sidesWidth(view, canvas)) {
        paintBeside(view, canvas, area, board);
    } else {
        paintAbove(view, canvas, area, board);
    }
}
