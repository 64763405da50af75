#include "memory/table/pile.h"

#include "memory/table/face.h"

enum { CARDS_DOWN = 6, LEAST_PICTURE_HEIGHT = 9 };

void pileAdd(Pile *pile, const Game *game, int seat, Stride stride)
{
    const Card_Node *node = game->players[seat].winPile.head;
    for (int i = 1; node != NULL; node = node->next, i++) {
        // The card has lost its value, but everyone saw what it was.
        int value = game->shown.value[node->card - game->deck.cards];
        if (i % (int)stride == 0) {
            pile->cards[pile->count++] = (CardArt){
                CARD_FACE, 1 + value, (Pip)node->card->suit, WHITE, false};
        }
    }
}

// How far the last card is from the first, if they are `step` apart at most.
static int reachOf(const Pile *pile, int step, int room)
{
    int reach = (pile->count - 1) * step;
    return reach < room ? reach : room;
}

// Spreads the cards evenly from the first place, which is in pixels.
static void spread(Canvas *canvas, Rect first, Size reach,
                   const Options *options, const Pile *pile)
{
    int steps = pile->count > 1 ? pile->count - 1 : 1;
    for (int i = 0; i < pile->count; i++) {
        Rect card = first;
        card.x += reach.width * i / steps;
        card.y += reach.height * i / steps;
        if (i > 0 && card.height > 2 && canvasHasPixels(canvas)) {
            // A line of felt parts it from the card beneath.
            canvasPixels(
                canvas, (Rect){card.x - 1, card.y, card.width + 1, card.height},
                FELT);
        }
        faceDraw(canvas, options, card, pile->cards[i]);
    }
}

void pilePaintDown(Canvas *canvas, Rect area, Align align,
                   const Options *options, const Pile *pile)
{
    int height = 2 * area.height;
    // Smaller than the board's cards, unless that would cost them their
    // pictures.
    int small = height / CARDS_DOWN;
    int least = (height + 2) / NUM_OF_ROWS;
    least = least < LEAST_PICTURE_HEIGHT ? least : LEAST_PICTURE_HEIGHT;
    Size card = faceSize(canvas, options,
                         (Size){area.width, small > least ? small : least});
    int step = 2 * ((card.height + 3) / 4); // half a card, in whole rows
    Rect first = {area.x + (area.width - card.width) * (int)align / 2,
                  2 * area.y, card.width, card.height};
    spread(canvas, first, (Size){0, reachOf(pile, step, height - card.height)},
           options, pile);
}

void pilePaintAcross(Canvas *canvas, Rect area, Align align,
                     const Options *options, const Pile *pile)
{
    Size card = faceSize(canvas, options, (Size){area.width, 2 * area.height});
    int room = area.width - card.width;
    int reach = reachOf(pile, card.width + 1, room);
    Rect first = {area.x + (room - reach) * (int)align / 2, 2 * area.y,
                  card.width, card.height};
    spread(canvas, first, (Size){reach, 0}, options, pile);
}
