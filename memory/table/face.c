#include "memory/table/face.h"

#include "memory/table/pictures.h"

enum {
    GAP = 1,             // the pixel above a picture card
    ROUNDED_HEIGHT = 14, // a smaller card has no corners to spare
    MARK_SHARE = 10,     // the mark on the back grows with every so many pixels
    MARGIN_SHARE = 9,    // and the margin with so many of the picture
    TALLEST_CURSOR = 13  // so that moving it takes few bytes, on any card
};

static const Style CURSOR = {GOLD, FELT, false};

// What is on the back of every picture card.
static const Sprite QUESTION = {".###."
                                "##.##"
                                "...##"
                                "..##."
                                "....."
                                "..##.",
                                5,
                                {5, 6}};

static bool hasPictures(const Options *options)
{
    return options->of[OPT_FACES].number == FACES_PICTURES;
}

// All the pictures come in the same sizes, so any of them will do to measure.
static Size pictureSize(Size room)
{
    return spriteSize(pictureSprite(&PICTURES[0], room), room);
}

// Whether a card of that size is pixel art. If not, it has a playing card's
// shape, whatever is on it.
static bool isPixelArt(const Canvas *canvas, const Options *options, Size card)
{
    card.height -= GAP;
    return hasPictures(options) && canvasHasPixels(canvas) &&
           sizeFits(pictureSize(card), card);
}

Size faceSize(const Canvas *canvas, const Options *options, Size room)
{
    if (!isPixelArt(canvas, options, room)) {
        Size card = cardSizeToFill((Size){room.width, room.height / 2});
        return (Size){card.width, 2 * card.height};
    }
    Size picture = pictureSize((Size){room.width, room.height - GAP});
    int spare = (room.width - picture.width) / 2;
    int margin = 1 + picture.width / MARGIN_SHARE;
    int width = picture.width + 2 * (margin < spare ? margin : spare);
    int height = width * 5 / 4 + GAP;
    return (Size){width, height < room.height ? height : room.height};
}

// With the cursor's own colours, a move changes none, and so sends none.
void faceClear(Canvas *canvas, Rect cells)
{
    canvasFill(canvas, cells, CURSOR, " ");
}

// A bar on either side of the card, which is in pixels.
static void drawCursor(Canvas *canvas, Rect card)
{
    int height = card.height < TALLEST_CURSOR ? card.height : TALLEST_CURSOR;
    int top = rectCentre(card, (Size){1, height}).y;
    for (int y = top / 2; 2 * y < top + height; y++) {
        const char *glyph = 2 * y < top                ? "▄"
                            : 2 * y + 1 < top + height ? "█"
                                                       : "▀";
        canvasFill(canvas, (Rect){card.x - 1, y, 1, 1}, CURSOR, glyph);
        canvasFill(canvas, (Rect){card.x + card.width, y, 1, 1}, CURSOR, glyph);
    }
}

static void drawBody(Canvas *canvas, Rect card, Colour paper)
{
    int corners = card.height >= ROUNDED_HEIGHT ? 2 : 0;
    canvasPixels(canvas,
                 rectCentre(card, (Size){card.width - corners, card.height}),
                 paper);
    canvasPixels(canvas,
                 rectCentre(card, (Size){card.width, card.height - corners}),
                 paper);
}

static Rect drawPixelArt(Canvas *canvas, Rect pixels, CardArt art)
{
    Rect card = {pixels.x, pixels.y + GAP, pixels.width, pixels.height - GAP};
    Rect cells = {card.x, card.y / 2, card.width,
                  (card.y + card.height + 1) / 2 - card.y / 2};
    Size room = {card.width, card.height};
    if (art.side == CARD_FACE) {
        const Picture *picture = &PICTURES[art.rank - 1];
        drawBody(canvas, card, art.paper);
        spriteDraw(canvas, card, pictureSprite(picture, room), picture->ink);
    } else if (art.side == CARD_BACK) {
        int scale = room.height < MARK_SHARE ? 1 : room.height / MARK_SHARE;
        Size mark = {scale * QUESTION.size.width, scale * QUESTION.size.height};
        drawBody(canvas, card, BLUE);
        spriteDraw(canvas, rectCentre(card, mark), QUESTION, AZURE);
    } else {
        cardDraw(canvas, cells, (CardArt){.side = CARD_ABSENT});
    }
    if (art.cursor) {
        drawCursor(canvas, card);
    }
    return cells;
}

// The picture's symbol: once, or in the picture's shape if there is room.
static void drawSymbol(Canvas *canvas, Rect cells, CardArt art)
{
    const Picture *picture = &PICTURES[art.rank - 1];
    const char *symbol = canvasSymbol(canvas, picture->symbol, picture->ascii);
    Style style = {picture->ink, art.paper, true};
    Size room = {cells.width - 2, 2 * (cells.height - 2)};
    art.side = CARD_BLANK;
    cardDraw(canvas, cells, art);
    if (sizeFits(pictureSize(room), room)) {
        spriteStencil(canvas,
                      rectCentre(cells, (Size){room.width, room.height / 2}),
                      pictureSprite(picture, room), style, symbol);
    } else {
        canvasFill(canvas, rectCentre(cells, (Size){1, 1}), style, symbol);
    }
}

Rect faceDraw(Canvas *canvas, const Options *options, Rect pixels, CardArt art)
{
    if (isPixelArt(canvas, options, (Size){pixels.width, pixels.height})) {
        return drawPixelArt(canvas, pixels, art);
    }
    Rect cells = {pixels.x, pixels.y / 2, pixels.width, pixels.height / 2};
    if (hasPictures(options) && art.side == CARD_FACE) {
        drawSymbol(canvas, cells, art);
    } else {
        cardDraw(canvas, cells, art);
    }
    return cells;
}
