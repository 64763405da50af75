#include "memory/table/view.h"

enum { LEAST_OVERLAP_STEP = 3 };

// Rows of cards, measured in pixels.
typedef struct {
    Size card;
    int across; // the cards in a row; 0 if they do not fit
    int step;   // from one card to the next in its row
} Grid;

static int mostPairs(const Game *game)
{
    int most = 0;
    for (int seat = 0; seat < game->numPlayers; seat++) {
        most = larger(most, game->players[seat].cardsWon / PICKS_PER_TURN);
    }
    return most;
}

static int divideUp(int count, int by)
{
    return (count + by - 1) / by;
}

// The largest cards of which so many fit the room.
static Grid gridFor(const Canvas *canvas, const Options *options, Size room,
                    int count, int tallest)
{
    Size least = faceLeastSize(canvas, options, room.width);
    Grid best = {.across = 0};
    for (int across = 1; across <= count; across++) {
        Size each = {(room.width + 1) / across - 1,
                     smaller(room.height / divideUp(count, across),
                             larger(tallest, least.height))};
        Size card = faceSize(canvas, options, each);
        if (sizeFits(least, each) &&
            card.width * card.height >= best.card.width * best.card.height) {
            best = (Grid){card, across, card.width + 1};
        }
    }
    // A picture can still be told when another covers part of it.
    if (best.across == 0 && faceHasPixels(canvas, options) &&
        sizeFits(least, room)) {
        int across = divideUp(count, room.height / least.height);
        int step = (room.width - least.width) / larger(across - 1, 1);
        best = (Grid){least, step >= LEAST_OVERLAP_STEP ? across : 0, step};
    }
    return best;
}

static void paintMarks(Canvas *canvas, Rect area, Align align, int count,
                       Colour colour)
{
    for (; area.height > 0 && count > 0; count -= area.width) {
        Rect marks = rectAlign(rectTakeRows(&area, 1), align,
                               smaller(count, area.width));
        canvasFill(canvas, marks, (Style){colour, FELT, true},
                   canvasSymbol(canvas, "▌", "#"));
    }
}

void pilePaint(Canvas *canvas, Rect area, Align align, const Session *session,
               int seat, int tallest)
{
    const Game *game = session->game;
    const Options *options = &session->options;
    int count = game->players[seat].cardsWon / PICKS_PER_TURN;
    if (count == 0) {
        return;
    }
    Size room = {area.width, 2 * area.height};
    Grid grid = gridFor(canvas, options, room, mostPairs(game), 2 * tallest);
    if (grid.across == 0) {
        paintMarks(canvas, area, align, count, plateColour(seat));
        return;
    }
    Size card = grid.card;
    int width = (smaller(count, grid.across) - 1) * grid.step + card.width;
    int rows = divideUp(divideUp(count, grid.across) * card.height, 2);
    Rect pile =
        rectAlign((Rect){area.x, area.y, area.width, rows}, align, width);
    canvasFill(canvas, pile, PLAIN_TEXT, " ");
    // A picture's gap is below it, so the last row's can be spent above.
    int top = 2 * pile.y + faceHasPixels(canvas, options);
    const Card_Node *node = game->players[seat].winPile.head;
    for (int i = 0; i < count; i++, node = node->next->next) {
        int x = pile.x + i % grid.across * grid.step;
        int y = top + i / grid.across * card.height;
        if (grid.step <= card.width && x > pile.x) {
            // A line of felt parts it from the card beneath.
            canvasPixels(canvas, (Rect){x - 1, y, 1, card.height}, FELT);
        }
        // The card has lost its value, but everyone saw what it was.
        int value = game->shown.value[node->card - game->deck.cards];
        Pip pip =
            facesOf(options) == FACES_CARDS ? (Pip)node->card->suit : PIP_SPADE;
        faceDraw(canvas, options, (Rect){x, y, card.width, card.height},
                 (CardArt){CARD_FACE, 1 + value, pip, WHITE, false});
    }
}
