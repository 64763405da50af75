#include "memory/table/paint.h"

#include "memory/table/board.h"
#include "memory/table/celebration.h"
#include "memory/table/scores.h"

enum { AMPLE_CARD_WIDTH = 13 };

static CardArt artOf(const TableView *view, int place)
{
    const Game *game = view->session->game;
    const Card *card = &game->deck.cards[place];
    bool won = card->value == CARD_WON;
    CardArt art = {.side = won ? CARD_ABSENT : CARD_BACK,
                   .paper = won ? MINT : WHITE};
    bool up = view->showing == SHOW_ALL || place == game->shown.first;
    int seat = view->showing == SHOW_ALL ? NOBODY : game->current;
    if (view->showing == SHOW_LAST_TURN) {
        seat = game->lastTurn.seat;
        for (int i = 0; i < PICKS_PER_TURN; i++) {
            if (game->lastTurn.places[i] == place) {
                card = &game->lastTurn.cards[i];
                up = true;
            }
        }
    }
    if (up) {
        art = boardFace(card, art.paper);
    }
    art.cursor = place == view->cursor && seat != NOBODY &&
                 isHuman(&view->session->options, seat);
    return art;
}

// Leaves room on both sides for the scores, or at least for the piles, so long
// as that leaves the cards ample.
static Rect lessSides(Rect area, int columns)
{
    int spare = (area.width - columns * AMPLE_CARD_WIDTH) / 2;
    int side = spare >= SCORE_WIDTH  ? SCORE_WIDTH
               : spare >= PILE_WIDTH ? PILE_WIDTH
                                     : 0;
    return rectCentre(area, (Size){area.width - 2 * side, area.height});
}

void tableViewPaint(const void *subject, Canvas *canvas, Rect area)
{
    const TableView *view = subject;
    const Session *session = view->session;
    Rect below = {area.x, area.y + 1, area.width, area.height - 1};
    if (view->showing != SHOW_LAST_TURN && celebrationIsDue(session)) {
        scoresPaintRow(view, canvas, rectRow(area, 0));
        celebrationPaint(canvas, below, session);
        return;
    }
    CardArt cards[NUM_OF_CARDS_IN_DECK];
    for (int place = 0; place < NUM_OF_CARDS_IN_DECK; place++) {
        cards[place] = artOf(view, place);
    }
    Rect board = boardPaint(canvas, lessSides(below, session->game->columns),
                            &session->options, cards, view->typed);
    scoresPaint(view, canvas, area, board);
}
