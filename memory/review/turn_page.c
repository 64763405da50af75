#include "memory/review/review_private.h"

#include "memory/faces.h"
#include "memory/table/view.h"

enum {
    ROOM_FOR_MARGIN = 30,
    CAPTION_ROWS = 3,
    MIN_BOARD_ROWS = 1 + NUM_OF_ROWS,
    ROOMY_BOARD_ROWS = 1 + 4 * NUM_OF_ROWS
};

// The places to mark as better than those picked.
static Bits betterPlaces(const Pages *pages)
{
    const TurnReview *review = &pages->analysis.turns[pages->page];
    if (!turnWasMistake(review)) {
        return 0;
    }
    if (pages->pair != 0) {
        return pages->pair;
    }
    Reason reason = review->better.reason;
    if (reason == START_NEW || reason == FINISH_NEW) {
        return bitsLowest(review->unseen); // one is as good as another
    }
    return bit(review->better.place);
}

// Puts a star on either side of a card, which it finds by its click target.
static void paintStars(Canvas *canvas, Rect board, int place)
{
    ClickTarget card = FIRST_TARGET + place;
    for (int y = board.y; y < board.y + board.height; y++) {
        for (int x = board.x; x < board.x + board.width; x++) {
            const Cell *cell = canvasCell(canvas, x, y);
            const Cell *left = canvasCell(canvas, x - 1, y);
            const Cell *right = canvasCell(canvas, x + 1, y);
            if (cell != NULL && cell->target != card &&
                ((left != NULL && left->target == card) ||
                 (right != NULL && right->target == card))) {
                canvasFill(canvas, (Rect){x, y, 1, 1},
                           (Style){WHITE, RED, true}, "*");
            }
        }
    }
}

static void paintBoard(const Pages *pages, Canvas *canvas, Rect area)
{
    const TurnReview *review = &pages->analysis.turns[pages->page];
    const Turn *turn = &review->turn;
    Bits turned = bit(turn->places[0]) | bit(turn->places[1]);
    CardArt cards[NUM_OF_CARDS_IN_DECK];
    for (int place = 0; place < NUM_OF_CARDS_IN_DECK; place++) {
        const Card *card = &pages->analysis.cards[place];
        if (bitsHave(turned, place)) {
            cards[place] = boardFace(card, turn->matched ? MINT : WHITE);
            cards[place].cursor = true;
        } else if (bitsHave(review->seen, place)) {
            cards[place] = boardFace(card, WHITE);
        } else {
            cards[place] = (CardArt){.side = bitsHave(review->unseen, place)
                                                 ? CARD_BACK
                                                 : CARD_ABSENT};
        }
    }
    Rect board =
        boardPaint(canvas, area, pages->analysis.options, cards, (Pick){0});
    for (Bits rest = betterPlaces(pages) & ~turned; rest != 0;
         rest = bitsRest(rest)) {
        paintStars(canvas, board, bitsFirst(rest));
    }
}

// The graph gets a quarter of the rows, if the board and the words leave them.
// Pictures and words need more of the room than playing cards do.
void turnPagePaint(const Pages *pages, Canvas *canvas, Rect room, Rect whole)
{
    StrBuf caption = {0};
    // A narrow screen has room for a mistake or for the picks, but not both.
    sayTurn(&pages->analysis, pages->page, pages->pair,
            pageIsWide(canvas) ? "\n" : NULL, &caption);
    sayFigures(&pages->analysis.turns[pages->page], "\n", " points", &caption);
    int captionRows = clamp(pageLinesOf(canvas, room, caption.data),
                            CAPTION_ROWS, room.height - MIN_BOARD_ROWS);
    rectTakeRows(&room, room.height >= ROOM_FOR_MARGIN);
    int boardRows = facesOf(pages->analysis.options) == FACES_CARDS
                        ? MIN_BOARD_ROWS
                        : ROOMY_BOARD_ROWS;
    int spare = room.height - captionRows - boardRows;
    if (pages->analysis.hasChances && spare >= MIN_GRAPH_ROWS) {
        int rows = clamp((room.height + 2) / 8 * 2, MIN_GRAPH_ROWS, spare);
        graphPaint(canvas, rectTakeRows(&room, rows), &pages->analysis,
                   pages->page);
    }
    Rect board = rectTakeRows(&room, room.height - captionRows);
    board.x = whole.x;
    board.width = whole.width;
    paintBoard(pages, canvas, board);
    canvasWrap(canvas, room, ALIGN_CENTRE, STRONG_TEXT, caption.data, 0);
    strbufFree(&caption);
}
