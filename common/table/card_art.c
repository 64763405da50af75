#include "common/table/card_art.h"

#include "common/base/macros.h"

enum { ACE = 1, TEN = 10, PIP_ROWS = 5, PIP_COLUMNS = 3, LABEL_SIZE = 8 };

enum {
    LARGE_HEIGHT = 10, // from here on, a face is drawn in pixels
    WIDEST_CURSOR = 15 // so that moving it takes few bytes, on any card
};

static const Size SIZES[] = {{11, 9}, {9, 7}, {7, 6}, {5, 5},
                             {5, 4},  {5, 3}, {4, 3}, {2, 1}};

// Where the pips of an ace to a ten go, row by row.
static const char PIP_LAYOUTS[TEN][PIP_ROWS * (PIP_COLUMNS + 1)] = {
    "... ... .x. ... ...", ".x. ... ... ... .x.", ".x. ... .x. ... .x.",
    "x.x ... ... ... x.x", "x.x ... .x. ... x.x", "x.x ... x.x ... x.x",
    "x.x .x. x.x ... x.x", "x.x .x. x.x .x. x.x", "x.x x.x .x. x.x x.x",
    "x.x x.x x.x x.x x.x"};

Size cardSize(Size room)
{
    size_t i = 0;
    while (i + 1 < COUNT_OF(SIZES) &&
           (SIZES[i].width > room.width || SIZES[i].height > room.height)) {
        i++;
    }
    return SIZES[i];
}

Size cardSizeToFill(Size room)
{
    // Three rows to four columns is the shape of a real card.
    int height = (room.width - 1) * 3 / 4;
    height = height < room.height ? height : room.height;
    return height < LARGE_HEIGHT ? cardSize(room)
                                 : (Size){(height * 4 / 3) | 1, height};
}

const char *cardPip(const Canvas *canvas, Pip pip)
{
    static const char *const letters[] = {"S", "H", "C", "D"};
    static const char *const solid[] = {"♠", "♥", "♣", "♦"};
    static const char *const hollow[] = {"♠", "♡", "♣", "♢"};
    return canvasSymbol(canvas, canvas->theme.colour ? solid[pip] : hollow[pip],
                        letters[pip]);
}

static void drawPips(Canvas *canvas, Rect inside, Style style, CardArt card)
{
    Size step = {inside.width / 4, (inside.height - 3) / (PIP_ROWS - 1)};
    for (int row = 0; row < PIP_ROWS; row++) {
        for (int col = 0; col < PIP_COLUMNS; col++) {
            if (PIP_LAYOUTS[card.rank - ACE][row * (PIP_COLUMNS + 1) + col] ==
                'x') {
                Rect cell = {inside.x + inside.width / 2 +
                                 step.width * (col - 1),
                             inside.y + inside.height / 2 +
                                 step.height * (row - PIP_ROWS / 2),
                             1, 1};
                canvasFill(canvas, cell, style, cardPip(canvas, card.pip));
            }
        }
    }
}

// The rank above the suit, each as large as fits.
static void drawSigns(Canvas *canvas, Rect inside, Colour ink, CardArt card)
{
    int size = (inside.height - 1) / SIGN_SIZE * SIGN_SIZE;
    int gap = size / SIGN_SIZE;
    int middle = 2 * inside.y + inside.height;
    spriteDraw(canvas,
               (Rect){inside.x, middle - gap - size, inside.width, size},
               cardSign(card.rank - ACE), ink);
    spriteDraw(canvas, (Rect){inside.x, middle + gap, inside.width, size},
               cardSign(FIRST_PIP_SIGN + (int)card.pip), ink);
}

static void drawFace(Canvas *canvas, Rect inside, CardArt card)
{
    bool red = card.pip == PIP_HEART || card.pip == PIP_DIAMOND;
    Colour redInk = card.paper == GREY ? MAROON : RED;
    Style style = {red ? redInk : BLACK, card.paper, true};
    const char *pip = cardPip(canvas, card.pip);
    char letter[] = {"A23456789TJQK"[card.rank - ACE], '\0'};
    const char *rank = card.rank == TEN && inside.width > 2 ? "10" : letter;
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%s%s", rank, pip);

    if (inside.height == 1) {
        canvasText(canvas, inside, ALIGN_CENTRE, style, label);
        return;
    }
    canvasText(canvas, inside, ALIGN_LEFT, style, rank);
    canvasText(canvas, rectRow(inside, -1), ALIGN_RIGHT, style,
               inside.height == 2 ? pip : rank);
    if (inside.height + 2 >= LARGE_HEIGHT && canvasHasPixels(canvas)) {
        drawSigns(canvas, inside, style.ink, card);
    } else if (inside.height >= PIP_ROWS + 2 && card.rank <= TEN) {
        drawPips(canvas, inside, style, card);
    } else if (inside.height >= PIP_ROWS) {
        Rect frame = {inside.x + inside.width / 2 - 2,
                      inside.y + inside.height / 2 - 1, 5, 3};
        if (card.rank > TEN) {
            canvasBox(canvas, frame, style);
        }
        canvasText(canvas, rectRow(frame, 1), ALIGN_CENTRE, style, pip);
    } else if (inside.height > 2) {
        canvasText(canvas, rectRow(inside, (inside.height - 1) / 2),
                   ALIGN_CENTRE, style, pip);
    }
}

// The part of an edge that the cursor lights.
static Rect litPart(Rect edge)
{
    int width = edge.width < WIDEST_CURSOR ? edge.width : WIDEST_CURSOR;
    return rectCentre(edge, (Size){width, edge.height});
}

static void drawEdges(Canvas *canvas, Rect rect, Style style, const char *top,
                      const char *bottom)
{
    canvasFill(canvas, rectRow(rect, 0), style, top);
    canvasFill(canvas, rectRow(rect, -1), style, bottom);
}

// Draws the card's body and edge. Returns the part inside the edge.
static Rect drawBlank(Canvas *canvas, Rect rect, Colour paper, bool cursor)
{
    if (rect.height == 1) {
        canvasFill(canvas, rect, (Style){CHALK, paper, false}, " ");
        return rect;
    }
    Rect inside = {rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2};
    Style body = {CHALK, paper, false};
    if (paper == FELT && !cursor) {
        return inside;
    }
    if (canvasHasPixels(canvas)) {
        // Half blocks give a solid card, and leave room for the cursor.
        canvasFill(canvas, rect, body, " ");
        drawEdges(canvas, rect, (Style){paper, FELT, false}, "▄", "▀");
        if (cursor) {
            drawEdges(canvas, litPart(rect), (Style){paper, GOLD, false}, "▄",
                      "▀");
        }
    } else if (paper != FELT) {
        canvasBox(canvas, rect, PLAIN_TEXT);
        canvasFill(canvas, inside, body, " ");
        if (cursor) {
            Rect across = {inside.x, rect.y, inside.width, rect.height};
            const char *heavy = canvasSymbol(canvas, "━", "=");
            drawEdges(canvas, litPart(across), CHOSEN_TEXT, heavy, heavy);
        }
    }
    return inside;
}

static void drawBack(Canvas *canvas, Rect inside, bool oneRow)
{
    if (oneRow && canvas->theme.symbols) {
        // A short block, so that the rows do not run together.
        canvasFill(canvas, inside, (Style){SKY, FELT, false}, "▆");
    } else {
        canvasFill(canvas, inside, (Style){SKY, BLUE, false},
                   canvasSymbol(canvas, "░", oneRow ? "#" : "/"));
    }
}

void cardDraw(Canvas *canvas, Rect rect, CardArt card)
{
    const Colour papers[] = {FELT, BLUE, card.paper, card.paper};
    Rect inside = drawBlank(canvas, rect, papers[card.side], card.cursor);
    int middle = (rect.height - 1) / 2;
    if (card.side == CARD_FACE) {
        drawFace(canvas, inside, card);
    } else if (card.side == CARD_ABSENT) {
        canvasText(canvas, rectRow(rect, middle), ALIGN_CENTRE, QUIET_TEXT,
                   canvasSymbol(canvas, "·", "."));
    } else if (card.side == CARD_BACK) {
        drawBack(canvas, inside, rect.height == 1);
    }
    if (card.cursor) {
        Style mark = {BLACK, GOLD, true};
        int y = rect.y + middle;
        canvasFill(canvas, (Rect){rect.x - 1, y, 1, 1}, mark, ">");
        canvasFill(canvas, (Rect){rect.x + rect.width, y, 1, 1}, mark, "<");
    }
}
