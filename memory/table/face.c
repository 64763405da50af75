#include "memory/table/view_private.h"

#include "common/base/macros.h"
#include "memory/faces.h"

enum {
    GAP = 1,             // the pixel below a picture card
    ROUNDED_HEIGHT = 14, // a smaller card has no corners to spare
    MARK_SHARE = 10,     // the mark on the back grows with every so many pixels
    MARGIN_SHARE = 9,    // and the margin with so many of the picture
    TALLEST_CURSOR = 13  // so that moving it takes few bytes, on any card
};

static const Size HOLDS_ANY_TEXT = {12, 8};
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

// All the pictures come in the same sizes, so any of them will do to measure.
static Size pictureSize(Size room)
{
    return spriteSize(pictureSprite(&PICTURES[0], room), room);
}

// Whether a card of that size is pixel art. If not, a picture is its name.
static bool isPixelArt(const Canvas *canvas, const Options *options, Size card)
{
    card.height -= GAP;
    return facesOf(options) == FACES_PICTURES && canvasHasPixels(canvas) &&
           sizeFits(pictureSize(card), card);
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
    Size picture = pictureSize((Size){room.width, room.height - GAP});
    int spare = (room.width - picture.width) / 2;
    int margin = 1 + picture.width / MARGIN_SHARE;
    int width = picture.width + 2 * (margin < spare ? margin : spare);
    int height = larger(width * 5 / 4, picture.height) + GAP;
    return (Size){width, smaller(height, room.height)};
}

Size faceLeastSize(const Canvas *canvas, const Options *options, int width)
{
    if (facesOf(options) == FACES_CARDS) {
        return faceSize(canvas, options, (Size){0, 0});
    }
    if (facesOf(options) == FACES_PICTURES && canvasHasPixels(canvas)) {
        Size picture = pictureSize((Size){0, 0});
        return (Size){picture.width, picture.height + GAP};
    }
    Size oneRow = {faceLongestText(canvas, options) + 2, 2};
    return oneRow.width <= width ? oneRow : HOLDS_ANY_TEXT;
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

static Rect drawPixelArt(Canvas *canvas, const Options *options, Rect pixels,
                         CardArt art)
{
    Rect card = {pixels.x, pixels.y, pixels.width, pixels.height - GAP};
    Rect cells = {card.x, card.y / 2, card.width,
                  (card.y + card.height + 1) / 2 - card.y / 2};
    Size room = {card.width, card.height};
    if (art.side == CARD_FACE) {
        const Picture *picture =
            &PICTURES[faceOf(options, art.rank, art.pip).picture];
        drawBody(canvas, card, art.paper);
        spriteDraw(canvas, card, pictureSprite(picture, room), BLACK);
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

// The first spelling of a picture's name that the card holds; else the name.
static const char *spell(Canvas *canvas, Size card, CardFace face)
{
    const char *const *others = PICTURES[face.picture].spellings;
    const char *spellings[] = {face.name, others[0], others[1]};
    for (size_t i = 0; i < COUNT_OF(spellings) && spellings[i] != NULL; i++) {
        if (wordCardHolds(canvas, card, spellings[i])) {
            return spellings[i];
        }
    }
    return face.name;
}

static void drawWords(Canvas *canvas, const Options *options, Rect cells,
                      CardArt art)
{
    CardFace face = faceOf(options, art.rank, art.pip);
    if (face.kind == FACES_PICTURES) {
        const char *name =
            spell(canvas, (Size){cells.width, cells.height}, face);
        wordCardDraw(canvas, cells, art, name, false);
    } else if (!wordCardDraw(canvas, cells, art, face.name, face.side == 1)) {
        canvasText(canvas, rectRow(cells, -1), ALIGN_RIGHT, BAR_TEXT,
                   canvasSymbol(canvas, "…", "~"));
    }
}

Rect faceDraw(Canvas *canvas, const Options *options, Rect pixels, CardArt art)
{
    if (isPixelArt(canvas, options, (Size){pixels.width, pixels.height})) {
        return drawPixelArt(canvas, options, pixels, art);
    }
    Rect cells = {pixels.x, pixels.y / 2, pixels.width, pixels.height / 2};
    if (facesOf(options) != FACES_CARDS && art.side == CARD_FACE) {
        drawWords(canvas, options, cells, art);
    } else {
        cardDraw(canvas, cells, art);
    }
    return cells;
}
