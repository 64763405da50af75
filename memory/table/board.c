#include "memory/table/view.h"

enum { ROW_LABEL_WIDTH = 2 };

CardArt boardFace(const Card *card, Colour paper)
{
    // A Pip and a Suit are in the same order.
    return (CardArt){CARD_FACE, 1 + valueOf(card), (Pip)card->suit, paper,
                     false};
}

static void paintLabel(Canvas *canvas, Rect rect, int label, char typed)
{
    Style style = label == typed ? CHOSEN_TEXT : QUIET_TEXT;
    canvasText(canvas, rect, ALIGN_CENTRE, style, (char[]){(char)label, 0});
}

Rect boardPaint(Canvas *canvas, Rect area, const Options *options,
                const CardArt cards[NUM_OF_CARDS_IN_DECK], Pick lit)
{
    int columns = dealOf(options).columns;
    // A row goes to the columns' letters. A column goes before each card, and
    // after the last, for the cursor. Heights are in pixels, two to a row.
    Size room = {(area.width - ROW_LABEL_WIDTH) / columns - 1,
                 2 * (area.height - 1) / NUM_OF_ROWS};
    Size card = faceSize(canvas, options, room);
    Size step = {card.width + 1, card.height};
    step.height += card.height == 2 && room.height >= 4 ? 2 : 0;
    int rows = NUM_OF_ROWS * step.height / 2;
    int left =
        area.x + (area.width - columns * step.width + ROW_LABEL_WIDTH + 1) / 2;
    int top = area.y + 1 + (area.height - rows) / 2;

    canvasFill(canvas, (Rect){left - 1, top, columns * step.width + 1, rows},
               CURSOR_STYLE, " ");
    for (int row = 0; row < NUM_OF_ROWS; row++) {
        int y = 2 * top + row * step.height;
        paintLabel(canvas,
                   (Rect){left - 2, (y + (card.height - 1) / 2) / 2, 1, 1},
                   FIRST_ROW + row, lit.row);
        for (int col = 0; col < columns; col++) {
            Rect rect = {left + col * step.width, y, card.width, card.height};
            int place = row * NUM_OF_COLUMNS + col;
            if (row == 0) {
                paintLabel(canvas, (Rect){rect.x, top - 1, rect.width, 1},
                           FIRST_COLUMN + col, lit.col);
            }
            Rect cells = faceDraw(canvas, options, rect, cards[place]);
            canvasSetTarget(canvas, cells, FIRST_TARGET + place);
        }
    }
    return (Rect){left - ROW_LABEL_WIDTH, top - 1,
                  ROW_LABEL_WIDTH + columns * step.width, 1 + rows};
}
