#include "memory/table/view.h"

#include <string.h>

enum {
    LEAST_EDGED_HEIGHT = 3, // a lower card is one row, with no edge
    LEAST_TO_WRAP = 2,      // columns, as canvasWrap needs
    TALLEST = 9,
    MARGINS = 4
};

// The columns and rows that a text leaves free, from the best looking to the
// roomiest. A long text covers the card's edges.
static const Size SPARE[] = {{2, 2}, {0, 2}, {0, 1}, {0, 0}};

// Other ways to write a picture's name, on a card that is too narrow for it.
static const struct {
    const char *name, *spelling;
} SPELLINGS[] = {{"flower", "flow- er"},       {"cat", "ct"},
                 {"umbrella", "um- brella"},   {"umbrella", "um- brel- la"},
                 {"butterfly", "butter- fly"}, {"butterfly", "but- ter- fly"}};

Size wordCardSize(Size room, int longest)
{
    int height = smaller(room.height, TALLEST);
    if (height < LEAST_EDGED_HEIGHT) {
        return (Size){smaller(room.width, longest + 2), 1};
    }
    return (Size){
        smaller(room.width, larger(longest + MARGINS, 2 * height + 1)), height};
}

static int widestWord(const Canvas *canvas, const char *text)
{
    int widest = 0;
    while (*text != '\0') {
        size_t length = strcspn(text, " ");
        const char *word = FORMATTED("%.*s", (int)length, text);
        widest = larger(widest, canvasMeasure(canvas, word));
        text += length + (text[length] == ' ');
    }
    return widest;
}

// Whether the card holds the text without breaking a word.
static bool holds(Canvas *canvas, Rect card, const char *text)
{
    return widestWord(canvas, text) <= card.width &&
           canvasWrapSize(canvas, card.width, text).height <= card.height;
}

// The part of the card that the text goes in.
static Rect textRoom(Canvas *canvas, Rect card, const char *text)
{
    int least =
        smaller(larger(widestWord(canvas, text), LEAST_TO_WRAP), card.width);
    for (size_t i = 0; i < COUNT_OF(SPARE); i++) {
        Size room = {card.width - SPARE[i].width,
                     card.height - SPARE[i].height};
        int lines = canvasWrapSize(canvas, room.width, text).height;
        if (room.width >= least && lines <= room.height) {
            return rectCentre(card, (Size){room.width, lines});
        }
    }
    return card;
}

// Notches, as on a stamp, or else a wavy line. It covers the top and bottom
// edges whole, so the cursor lights only the marks beside such a card.
static void drawPattern(Canvas *canvas, Rect card, Colour paper)
{
    bool pixels = canvasHasPixels(canvas);
    Style style = {pixels ? paper : CHALK, FELT, false};
    for (int i = pixels ? 0 : 1; i < card.width - !pixels; i++) {
        const char *top = i % 2 == 0 ? "▄" : " ";
        const char *bottom = i % 2 == 0 ? "▀" : " ";
        Rect column = {card.x + i, card.y, 1, card.height};
        canvasFill(canvas, rectRow(column, 0), style, pixels ? top : "~");
        canvasFill(canvas, rectRow(column, -1), style, pixels ? bottom : "~");
    }
}

void wordCardDraw(Canvas *canvas, Rect cells, CardArt art, CardFace face)
{
    bool isPicture = face.kind == FACES_PICTURES;
    bool secondSide = !isPicture && face.side == 1;
    art.side = CARD_BLANK;
    art.paper = secondSide && art.paper == WHITE ? PEACH : art.paper;
    cardDraw(canvas, cells, art);
    if (secondSide && cells.height >= LEAST_EDGED_HEIGHT) {
        drawPattern(canvas, cells, art.paper);
    }
    const char *text = face.name;
    for (size_t i = 0; i < COUNT_OF(SPELLINGS) && isPicture; i++) {
        if (strcmp(text, SPELLINGS[i].name) == 0 &&
            !holds(canvas, cells, text) &&
            holds(canvas, cells, SPELLINGS[i].spelling)) {
            text = SPELLINGS[i].spelling;
        }
    }
    Style style = {BLACK, art.paper, !secondSide};
    Rect room = textRoom(canvas, cells, text);
    canvasFill(canvas, room, style, " ");
    if (!canvasSqueeze(canvas, room, style, text) && !isPicture) {
        canvasText(canvas, rectRow(cells, -1), ALIGN_RIGHT, BAR_TEXT,
                   canvasSymbol(canvas, "…", "~"));
    }
}
