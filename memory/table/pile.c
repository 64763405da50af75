#include "memory/table/view_private.h"

#include "memory/faces.h"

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

static bool isDrawnInPixels(const Canvas *canvas, const Options *options)
{
    return facesOf(options) == FACES_PICTURES && canvasHasPixels(canvas);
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
    if (best.across == 0 && isDrawnInPixels(canvas, options) &&
        sizeFits(least, room)) {
        int across = divideUp(count, room.height / least.height);
        int step = (room.width - least.width) / larger(across - 1, 1);
        best = (Grid){least, step >= LEAST_OVERLAP_STEP ? across : 0, step};
    }
    return best;
}

// Where a row of that width starts.
static int leftOf(Rect area, Align align, int width)
{
    return area.x + (area.width - width) * (int)align / 2;
}

static void paintMarks(Canvas *canvas, Rect area, Align align, int count,
                       Colour colour)
{
    for (int row = 0; row < area.height && count > 0; row++) {
        int width = smaller(count, area.width);
        canvasFill(canvas,
                   (Rect){leftOf(area, align, width), area.y + row, width, 1},
                   (Style){colour, FELT, true}, canvasSymbol(canvas, "▌", "#"));
        count -= width;
    }
}

void pilePaint(Canvas *canvas, Rect area, Align align, const Session *session,
               int seat, int tallest)
{
    const Game *game = session->game;
    int count = game->players[seat].cardsWon / PICKS_PER_TURN;
    if (count == 0) {
        return;
    }
    Grid grid =
        gridFor(canvas, &session->options, (Size){area.width, 2 * area.height},
                mostPairs(game), 2 * tallest);
    if (grid.across == 0) {
        paintMarks(canvas, area, align, count, plateColour(seat));
        return;
    }
    int width = (smaller(count, grid.across) - 1) * grid.step + grid.card.width;
    int rows = divideUp(count, grid.across);
    faceClear(canvas, (Rect){leftOf(area, align, width), area.y, width,
                             divideUp(rows * grid.card.height, 2)});
    // A picture's gap is below it, so the last row's can be spent above.
    int top = 2 * area.y + isDrawnInPixels(canvas, &session->options);
    const Card_Node *node = game->players[seat].winPile.head;
    for (int i = 0; i < count; i++, node = node->next->next) {
        Rect card = {leftOf(area, align, width) + i % grid.across * grid.step,
                     top + i / grid.across * grid.card.height, grid.card.width,
                     grid.card.height};
        if (grid.step <= card.width && i % grid.across > 0) {
            // A line of felt parts it from the card beneath.
            canvasPixels(canvas, (Rect){card.x - 1, card.y, 1, card.height},
                         FELT);
        }
        // The card has lost its value, but everyone saw what it was.
        int value = game->shown.value[node->card - game->deck.cards];
        bool hasSuits = facesOf(&session->options) == FACES_CARDS;
        faceDraw(canvas, &session->options, card,
                 (CardArt){CARD_FACE, 1 + value,
                           hasSuits ? (Pip)node->card->suit : PIP_SPADE, WHITE,
                           false});
    }
}
