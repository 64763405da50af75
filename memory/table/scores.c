#include "memory/table/scores.h"

#include <string.h>

#include "memory/seats.h"
#include "memory/table/pile.h"

enum {
    TURN_WIDTH = 10,
    LABEL_SIZE = 32,
    WIDE = 70,         // a row with room for titles
    USUAL_WIDTH = 80,  // the scores' row is no wider, unless the board is
    PLATE_MARGINS = 4, // what framePaintPlayer adds to the words
    PILE_GAP = 3,      // between a pile and the board, if there is room
    TALLEST_STRIP = 5
};

static const Style QUIET = {FAINT, FELT, false};

// The turn that was just played stays up while its cards do.
static bool lingers(const TableView *view)
{
    const Game *game = view->session->game;
    return view->showing == SHOW_LAST_TURN || game->current == NOBODY;
}

// Whose turn it is; at the end, who won.
static bool isLit(const TableView *view, int seat)
{
    const Game *game = view->session->game;
    if (view->showing == SHOW_LAST_TURN) {
        return seat == game->lastTurn.seat;
    }
    return game->current == NOBODY ? gameLead(game, seat) >= 0
                                   : seat == game->current;
}

static void paintTurn(const TableView *view, Canvas *canvas, Rect row)
{
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "turn %d",
             gameTurnsPlayed(view->session->game) + !lingers(view));
    canvasText(canvas, row, ALIGN_CENTRE, QUIET, label);
}

// That player's end of a row, short of the turn's number.
static Rect endOf(Rect row, int seat)
{
    int width = (row.width - TURN_WIDTH) / 2;
    return (Rect){row.x + seat * (row.width - width), row.y, width, row.height};
}

static Align outwards(int seat)
{
    return seat == 0 ? ALIGN_LEFT : ALIGN_RIGHT;
}

// The middle of the row: as wide as asked, or as is usual.
static Rect narrowed(Rect row, int width)
{
    width = width > USUAL_WIDTH ? width : USUAL_WIDTH;
    return width < row.width ? rectCentre(row, (Size){width, row.height}) : row;
}

static void paintRow(const TableView *view, Canvas *canvas, Rect row)
{
    const Game *game = view->session->game;
    const Options *options = &view->session->options;
    bool roomy = row.width >= WIDE;
    paintTurn(view, canvas, row);
    for (int seat = 0; seat < game->numPlayers; seat++) {
        char title[TITLE_SIZE];
        char score[LABEL_SIZE];
        snprintf(score, sizeof score, "%s%d%s", roomy ? " " : "",
                 game->players[seat].cardsWon, roomy ? " cards" : "");
        framePaintPlayer(canvas, endOf(row, seat), outwards(seat),
                         roomy ? seatTitle(options, seat, title)
                               : seatName(options, seat),
                         score, isLit(view, seat));
    }
}

void scoresPaintRow(const TableView *view, Canvas *canvas, Rect row)
{
    paintRow(view, canvas, narrowed(row, 0));
}

// The columns on that player's side of the board, less a gap.
static Rect sideOf(Rect area, Rect board, int seat, int gap)
{
    int width = (area.width - board.width) / 2 - gap;
    return (Rect){seat == 0 ? board.x - gap - width
                            : board.x + board.width + gap,
                  board.y, width, board.height};
}

static Pile pileOf(const TableView *view, int seat)
{
    Pile pile = {.count = 0};
    pileAdd(&pile, view->session->game, seat, EACH_PAIR);
    return pile;
}

// A name, a score and a pile, one under another, on each side of the board.
static void paintBeside(const TableView *view, Canvas *canvas, Rect area,
                        Rect board)
{
    const Game *game = view->session->game;
    const Options *options = &view->session->options;
    paintTurn(view, canvas, (Rect){board.x + 1, board.y - 1, board.width, 1});
    for (int seat = 0; seat < game->numPlayers; seat++) {
        Align inwards = outwards(1 - seat);
        Rect side = sideOf(area, board, seat, 1);
        char buffer[TITLE_SIZE];
        const char *title = seatTitle(options, seat, buffer);
        const char *name = seatName(options, seat);
        bool fits = canvasMeasure(canvas, title) + PLATE_MARGINS <= side.width;
        framePaintPlayer(canvas, rectRow(side, -side.height - 1), inwards,
                         fits ? title : name, "", isLit(view, seat));

        // A line keeps the pile from being taken for more of the board.
        int line = seat == 0 ? side.x + side.width - 1 : side.x;
        canvasFill(canvas, (Rect){line, side.y, 1, side.height}, QUIET,
                   canvasSymbol(canvas, "│", "|"));

        // What the plate has no room for goes under it, with the score.
        char score[TITLE_SIZE + LABEL_SIZE];
        const char *rest = fits ? "" : title + strlen(name);
        snprintf(score, sizeof score, "%s\n%d cards", rest + strspn(rest, " "),
                 game->players[seat].cardsWon);
        side = sideOf(area, board, seat, PILE_GAP);
        int lines =
            canvasWrap(canvas, side, inwards, (Style){CHALK, FELT, true},
                       score + (score[0] == '\n'), 0);
        side.y += lines;
        side.height -= lines;
        Pile pile = pileOf(view, seat);
        pilePaintDown(canvas, side, inwards, options, &pile);
    }
}

// The scores go in a row. The piles go between that and the board, or down its
// sides: wherever there is more room, if there is any.
static void paintAbove(const TableView *view, Canvas *canvas, Rect area,
                       Rect board)
{
    const Options *options = &view->session->options;
    int across = board.y - area.y - 1;
    across = across < TALLEST_STRIP ? across : TALLEST_STRIP;
    int down = sideOf(area, board, 0, 1).width;
    bool goesDown = down + 1 >= PILE_WIDTH && down > across;
    int gap = goesDown ? across > 0 : across;
    Rect row = narrowed((Rect){area.x, board.y - gap - 1, area.width, 1},
                        goesDown ? area.width : board.width);
    paintRow(view, canvas, row);
    for (int seat = 0; seat < view->session->game->numPlayers; seat++) {
        Pile pile = pileOf(view, seat);
        if (goesDown) {
            pilePaintDown(canvas, sideOf(area, board, seat, 1), outwards(seat),
                          options, &pile);
        } else if (across > 0) {
            Rect strip = {row.x, row.y + 1, row.width, across};
            pilePaintAcross(canvas, endOf(strip, seat), outwards(seat), options,
                            &pile);
        }
    }
}

void scoresPaint(const TableView *view, Canvas *canvas, Rect area, Rect board)
{
    if (area.width >= WIDE && sideOf(area, board, 0, 0).width >= SCORE_WIDTH) {
        paintBeside(view, canvas, area, board);
    } else {
        paintAbove(view, canvas, area, board);
    }
}
