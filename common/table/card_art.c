#include "common/table/card_art.h"

enum {
    ACE = 1,
    TEN = 10,
    PIP_ROWS = 5,
    PIP_COLUMNS = 3,
    SIGN_SIZE = 7,
    FIRST_PIP_SIGN = 13,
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

// For large cards: the ranks, from the ace, and then the pips.
static const char *const SIGN_ROWS[] = {
    "..###.. .#####. .#####. ...###. ####### .#####. ####### .#####. .#####.",
    ".##.##. ##...## ##...## ..####. ##..... ##..... .....## ##...## ##...##",
    "##...## .....## .....## .##.##. ######. ##..... ....##. ##...## ##...##",
    "##...## ..####. ...###. ##..##. .....## ######. ...##.. .#####. .######",
    "####### .##.... .....## ####### .....## ##...## ..##... ##...## .....##",
    "##...## ##..... ##...## ....##. ##...## ##...## ..##... ##...## .....##",
    "##...## ####### .#####. ....##. .#####. .#####. ..##... .#####. .#####.",
    "##..##. ...#### .#####. ##...## ...#... .##.##. ..###.. ...#...",
    "##.#..# .....## ##...## ##..##. ..###.. ####### ..###.. ..###..",
    "##.#..# .....## ##...## ##.##.. .#####. ####### ##.#.## .#####.",
    "##.#..# .....## ##...## ####... ####### ####### ####### #######",
    "##.#..# ##...## ##.#.## ##.##.. ####### .#####. ##.#.## .#####.",
    "##.#..# ##...## ##..##. ##..##. ...#... ..###.. ...#... ..###..",
    "##..##. .#####. .###.## ##...## ..###.. ...#... ..###.. ...#..."};
static const Sheet SIGNS = {{SIGN_SIZE, SIGN_SIZE}, SIGN_ROWS};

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
    int height = smaller((room.width - 1) * 3 / 4, room.height);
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
    for (int i = 0; i < PIP_ROWS * (PIP_COLUMNS + 1); i++) {
        Rect cell = rectCentre(inside, (Size){1, 1});
        cell.x += step.width * (i % (PIP_COLUMNS + 1) - PIP_COLUMNS / 2);
        cell.y += step.height * (i / (PIP_COLUMNS + 1) - PIP_ROWS / 2);
        if (PIP_LAYOUTS[card.rank - ACE][i] == 'x') {
            canvasFill(canvas, cell, style, cardPip(canvas, card.pip));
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
               (Rect){inside.x, middle - gap - size, inside.width, size}, SIGNS,
               card.rank - ACE, ink);
    spriteDraw(canvas, (Rect){inside.x, middle + gap, inside.width, size},
               SIGNS, FIRST_PIP_SIGN + (int)card.pip, ink);
}

static void drawFace(Canvas *canvas, Rect inside, CardArt card)
{
    bool red = card.pip == PIP_HEART || card.pip == PIP_DIAMOND;
    Colour redInk = card.paper == GREY ? MAROON : RED;
    Style style = {red ? redInk : BLACK, card.paper, true};
    const char *pip = cardPip(canvas, card.pip);
    char letter[] = {"A23456789TJQK"[card.rank - ACE], '\0'};
    const char *rank = card.rank == TEN && inside.width > 2 ? "10" : letter;

    if (inside.height == 1) {
        canvasText(canvas, inside, ALIGN_CENTRE, style,
                   FORMATTED("%s%s", rank, pip));
        return;
    }
    canvasText(canvas, inside, ALIGN_LEFT, style, rank);
    canvasText(canvas, rectRow(inside, -1), ALIGN_RIGHT, style,
               inside.height == 2 ? pip : rank);
    if (inside.height + 2 >= LARGE_HEIGHT && canvasHasPixels(canvas)) {
        drawSigns(canvas, inside, style.ink, card);
    } else if (inside.height >= PIP_ROWS + 2 && card.rank <= TEN) {
        drawPips(canvas, inside, style, card);
    } else if (inside.height > 2) {
        if (inside.height >= PIP_ROWS && card.rank > TEN) {
            canvasBox(canvas, rectCentre(inside, (Size){5, 3}), style);
        }
        canvasFill(canvas, rectCentre(inside, (Size){1, 1}), style, pip);
    }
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
    Style body = {CHALK, paper, false};
    canvasFill(canvas, rect, body, " ");
    if (rect.height == 1) {
        return rect;
    }
    Rect inside = {rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2};
    bool pixels = canvasHasPixels(canvas);
    int width = smaller(pixels ? rect.width : inside.width, WIDEST_CURSOR);
    Rect lit = rectAlign(rect, ALIGN_CENTRE, cursor ? width : 0);
    if (pixels && (paper != FELT || cursor)) {
        // Half blocks give a solid card, and leave room for the cursor.
        drawEdges(canvas, rect, (Style){paper, FELT, false}, "▄", "▀");
        drawEdges(canvas, lit, (Style){paper, GOLD, false}, "▄", "▀");
    } else if (paper != FELT) {
        const char *heavy = canvasSymbol(canvas, "━", "=");
        canvasBox(canvas, rect, PLAIN_TEXT);
        canvasFill(canvas, inside, body, " ");
        drawEdges(canvas, lit, CHOSEN_TEXT, heavy, heavy);
    }
    return inside;
}

void cardDraw(Canvas *canvas, Rect rect, CardArt card)
{
    const Colour papers[] = {FELT, BLUE, card.paper, card.paper};
    Rect inside = drawBlank(canvas, rect, papers[card.side], card.cursor);
    Rect middle = rectCentre(rect, (Size){1, 1});
    if (card.side == CARD_FACE) {
        drawFace(canvas, inside, card);
    } else if (card.side == CARD_ABSENT) {
        canvasFill(canvas, middle, QUIET_TEXT, canvasSymbol(canvas, "·", "."));
    } else if (card.side == CARD_BACK && rect.height > 1) {
        canvasFill(canvas, inside, (Style){SKY, BLUE, false},
                   canvasSymbol(canvas, "░", "/"));
    } else if (card.side == CARD_BACK) {
        // A short block, so that the rows do not run together.
        Style style = {SKY, canvas->theme.symbols ? FELT : BLUE, false};
        canvasFill(canvas, inside, style, canvasSymbol(canvas, "▆", "#"));
    }
    if (card.cursor) {
        canvasFill(canvas, (Rect){rect.x - 1, middle.y, 1, 1}, CHOSEN_TEXT,
                   ">");
        canvasFill(canvas, (Rect){rect.x + rect.width, middle.y, 1, 1},
                   CHOSEN_TEXT, "<");
    }
}
