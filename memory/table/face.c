#include "memory/table/view.h"

enum {
    GAP = 1,             // the pixel below a picture card
    ROUNDED_HEIGHT = 14, // a smaller card has no corners to spare
    MARK_SHARE = 10,     // the mark on the back grows with every so many pixels
    MARGIN_SHARE = 9,    // and the margin with so many of the picture
    TALLEST_CURSOR = 13  // so that moving it takes few bytes, on any card
};

static const Size HOLDS_ANY_TEXT = {12, 8};

bool faceHasPixels(const Canvas *canvas, const Options *options)
{
    return facesOf(options) == FACES_PICTURES && canvasHasPixels(canvas);
}

// Whether a card of that size is pixel art. If not, a picture is its name.
static bool isPixelArt(const Canvas *canvas, const Options *options, Size card)
{
    card.height -= GAP;
    return faceHasPixels(canvas, options) &&
           sizeFits(picturesFor(card).size, card);
}

static CardFace faceOf(const Options *options, int rank, Pip pip)
{
    return cardFace(options, &(Card){(Suit)pip, "A23456789TJQK"[rank - 1]});
}

int faceLongestText(const Canvas *canvas, const Options *options)
{
    int longest = 0;
    for (int rank = 1; rank <= dealValues(dealOf(options)); rank++) {
        for (Pip pip = PIP_SPADE; pip <= PIP_HEART; pip++) {
            const char *text = faceOf(options, rank, pip).name;
            longest = larger(longest, canvasMeasure(canvas, text));
        }
    }
    return longest;
}

Size faceSize(const Canvas *canvas, const Options *options, Size room)
{
    if (!isPixelArt(canvas, options, room)) {
        Size cells = {room.width, room.height / 2};
        Size card = facesOf(options) == FACES_CARDS
                        ? cardSizeToFill(cells)
                        : wordCardSize(cells, faceLongestText(canvas, options));
        return (Size){card.width, 2 * card.height};
    }
    Size inside = {room.width, room.height - GAP};
    Size picture = spriteSize(picturesFor(inside), inside);
    int spare = (room.width - picture.width) / 2;
    int margin = 1 + picture.width / MARGIN_SHARE;
    int width = picture.width + 2 * smaller(margin, spare);
    int height = larger(width * 5 / 4, picture.height) + GAP;
    return (Size){width, smaller(height, room.height)};
}

Size faceLeastSize(const Canvas *canvas, const Options *options, int width)
{
    if (facesOf(options) == FACES_CARDS) {
        return faceSize(canvas, options, (Size){0, 0});
    }
    if (faceHasPixels(canvas, options)) {
        Size picture = picturesFor((Size){0, 0}).size;
        return (Size){picture.width, picture.height + GAP};
    }
    Size oneRow = {faceLongestText(canvas, options) + 2, 2};
    return oneRow.width <= width ? oneRow : HOLDS_ANY_TEXT;
}

// A bar on either side of the card, which is in pixels.
static void drawCursor(Canvas *canvas, Rect card)
{
    int height = smaller(card.height, TALLEST_CURSOR);
    int top = rectCentre(card, (Size){1, height}).y;
    for (int y = top / 2; 2 * y < top + height; y++) {
        const char *glyph = 2 * y < top                ? "▄"
                            : 2 * y + 1 < top + height ? "█"
                                                       : "▀";
        canvasFill(canvas, (Rect){card.x - 1, y, 1, 1}, CURSOR_STYLE, glyph);
        canvasFill(canvas, (Rect){card.x + card.width, y, 1, 1}, CURSOR_STYLE,
                   glyph);
    }
}

// Two rectangles, one narrower and one lower, leave out the corners.
static void drawBody(Canvas *canvas, Rect card, Colour paper)
{
    int corners = card.height >= ROUNDED_HEIGHT ? 2 : 0;
    Size narrower = {card.width - corners, card.height};
    Size lower = {card.width, card.height - corners};
    canvasPixels(canvas, rectCentre(card, narrower), paper);
    canvasPixels(canvas, rectCentre(card, lower), paper);
}

static Rect drawPixelArt(Canvas *canvas, const Options *options, Rect pixels,
                         CardArt art)
{
    Rect card = {pixels.x, pixels.y, pixels.width, pixels.height - GAP};
    Rect cells = {card.x, card.y / 2, card.width,
                  (card.y + card.height + 1) / 2 - card.y / 2};
    Size room = {card.width, card.height};
    if (art.side == CARD_FACE) {
        int picture = faceOf(options, art.rank, art.pip).picture;
        drawBody(canvas, card, art.paper);
        spriteDraw(canvas, card, picturesFor(room), picture, BLACK);
    } else if (art.side == CARD_BACK) {
        int scale = larger(1, room.height / MARK_SHARE);
        Size mark = {scale * QUESTION.size.width, scale * QUESTION.size.height};
        drawBody(canvas, card, BLUE);
        spriteDraw(canvas, rectCentre(card, mark), QUESTION, 0, AZURE);
    } else {
        cardDraw(canvas, cells, (CardArt){.side = CARD_ABSENT});
    }
    if (art.cursor) {
        drawCursor(canvas, card);
    }
    return cells;
}

Rect faceDraw(Canvas *canvas, const Options *options, Rect pixels, CardArt art)
{
    if (isPixelArt(canvas, options, (Size){pixels.width, pixels.height})) {
        return drawPixelArt(canvas, options, pixels, art);
    }
    Rect cells = {pixels.x, pixels.y / 2, pixels.width, pixels.height / 2};
    if (facesOf(options) != FACES_CARDS && art.side == CARD_FACE) {
        wordCardDraw(canvas, cells, art, faceOf(options, art.rank, art.pip));
    } else {
        cardDraw(canvas, cells, art);
    }
    return cells;
}
