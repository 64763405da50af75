#include "memory/table/view_private.h"

#include "memory/table/board.h"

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

void tableViewPaint(const void *subject, Canvas *canvas, Rect area)
{
    const TableView *view = subject;
    const Session *session = view->session;
    CardArt cards[NUM_OF_CARDS_IN_DECK];
    for (int place = 0; place < NUM_OF_CARDS_IN_DECK; place++) {
        cards[place] = artOf(view, place);
    }
    Rect board = boardPaint(canvas, scoresLeaveRoom(view, canvas, area),
                            &session->options, cards, view->typed);
    scoresPaint(view, canvas, area, board);
}
