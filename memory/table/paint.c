#include "memory/table/paint.h"

#include "common/table/card_art.h"
#include "memory/seats.h"

enum { ROW_LABEL_WIDTH = 2, TURN_WIDTH = 10, LABEL_SIZE = 32, WIDE = 70 };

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
        art.side = CARD_FACE;
        art.rank = 1 + valueOf(card);
        art.pip = (Pip)card->suit; // the two are in the same order
    }
    art.cursor = place == view->cursor && seat != NOBODY &&
                 isHuman(&view->session->options, seat);
    return art;
}

static void paintLabel(Canvas *canvas, Rect rect, int label, char typed)
{
    const char text[] = {(char)label, '\0'};
    canvasText(canvas, rect, ALIGN_CENTRE,
               label == typed ? (Style){BLACK, GOLD, true}
                              : (Style){FAINT, FELT, false},
               text);
}

void tableViewPaint(const void *subject, Canvas *canvas, Rect area)
{
    const TableView *view = subject;
    int columns = view->session->game->ranks;
    // Two rows go to the scores and the columns' letters. A column goes
    // before each card, and after the last, for the cursor.
    Size room = {(area.width - ROW_LABEL_WIDTH) / columns - 1,
                 (area.height - 2) / NUM_OF_ROWS};
    Size card = cardSize(room);
    Size step = {card.width + 1, card.height};
    step.height += card.height == 1 && room.height > 1;
    int spare = area.height - 2 - NUM_OF_ROWS * step.height;
    int left =
        area.x + (area.width - columns * step.width + ROW_LABEL_WIDTH + 1) / 2;
    int top = area.y + 2 + (spare + 1) / 2;

    paintScores(view, canvas, rectRow(area, spare >= 4 ? spare / 2 - 1 : 0));
    for (int row = 0; row < NUM_OF_ROWS; row++) {
        int y = top + row * step.height;
        paintLabel(canvas, (Rect){left - 2, y + (card.height - 1) / 2, 1, 1},
                   FIRST_ROW + row, view->typed.row);
        for (int col = 0; col < columns; col++) {
            Rect rect = {left + col * step.width, y, card.width, card.height};
            int place = row * NUM_OF_COLUMNS + col;
            if (row == 0) {
                paintLabel(canvas, (Rect){rect.x, y - 1, rect.width, 1},
                           FIRST_COLUMN + col, view->typed.col);
            }
            cardDraw(canvas, rect, artOf(view, place));
            canvasSetTarget(canvas, rect, FIRST_TARGET + place);
        }
    }
}
