#include "memory/table/paint.h"

#include "memory/seats.h"
#include "memory/table/board.h"

enum { TURN_WIDTH = 10, LABEL_SIZE = 32, WIDE = 70 };

static void paintScores(const TableView *view, Canvas *canvas, Rect row)
{
    const Game *game = view->session->game;
    const Options *options = &view->session->options;
    bool lingers = view->showing == SHOW_LAST_TURN || game->current == NOBODY;
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "turn %d", gameTurnsPlayed(game) + !lingers);
    canvasText(canvas, row, ALIGN_CENTRE, (Style){FAINT, FELT, false}, label);

    int width = (row.width - TURN_WIDTH) / 2;
    for (int seat = 0; seat < game->numPlayers; seat++) {
        char title[TITLE_SIZE];
        bool roomy = row.width >= WIDE;
        snprintf(label, sizeof label, "%s%d%s", roomy ? " " : "",
                 game->players[seat].cardsWon, roomy ? " cards" : "");
        Rect plate = {row.x + seat * (row.width - width), row.y, width, 1};
        framePaintPlayer(
            canvas, plate, seat == 0 ? ALIGN_LEFT : ALIGN_RIGHT,
            roomy ? seatTitle(options, seat, title) : seatName(options, seat),
            label, seat == (lingers ? game->lastTurn.seat : game->current));
    }
}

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
        art = boardFace(&view->session->options, card, art.paper);
    }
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
    Rect below = {area.x, area.y + 1, area.width, area.height - 1};
    Rect board =
        boardPaint(canvas, below, &view->session->options, cards, view->typed);
    int above = board.y - below.y;
    paintScores(view, canvas, rectRow(area, above >= 2 ? above - 1 : 0));
}
