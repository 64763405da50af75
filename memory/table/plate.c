#include "memory/table/view_private.h"

#include <string.h>

#include "common/base/number.h"
#include "memory/seats.h"

enum { SCORE_SIZE = 32, MARKER_WIDTH = 2, NARROW = 13, GAP = 2 };

Colour plateColour(int seat)
{
    static const Colour colours[MAX_SEATS] = {GOLD, SKY, PINK, ORANGE};
    return colours[seat];
}

// Whether the two texts fit one row, with a gap between them. "Player 3 3
// pairs" would be hard to read.
static bool bothFit(const Canvas *canvas, Rect row, const char *left,
                    const char *right)
{
    return canvasMeasure(canvas, left) + canvasMeasure(canvas, right) +
               (*right != '\0' ? GAP : 0) <=
           row.width;
}

void platePaint(Canvas *canvas, Rect plate, const Session *session, int seat,
                bool lit)
{
    Style style = lit ? (Style){BLACK, plateColour(seat), true}
                      : (Style){plateColour(seat), SHADE, false};
    Rect row = rectRow(plate, (plate.height - 1) / 2);
    canvasFill(canvas, plate, style, " ");
    if (plate.width >= NARROW) {
        canvasText(canvas, row, ALIGN_LEFT, style,
                   lit ? canvasSymbol(canvas, "▸", ">") : "");
        row.x += MARKER_WIDTH;
        row.width -= MARKER_WIDTH + 1;
    }

    int pairs = session->game->players[seat].cardsWon / PICKS_PER_TURN;
    char score[SCORE_SIZE] = "";
    if (pairs > 0) {
        snprintf(score, sizeof score, "%d pair%s", pairs, plural(pairs));
    }
    char buffer[TITLE_SIZE];
    const char *name = seatName(&session->options, seat);
    const char *title = seatTitle(&session->options, seat, buffer);
    if (plate.height > 1) { // the score has a row of its own
        Rect below = rectRow(row, 1);
        if (!bothFit(canvas, row, title, "") && pairs == 0) {
            const char *level = title + strlen(name);
            canvasText(canvas, below, ALIGN_LEFT, style,
                       level + strspn(level, " "));
        }
        canvasText(canvas, below, ALIGN_LEFT, style, score);
        score[0] = '\0';
    }
    if (!bothFit(canvas, row, title, score)) {
        title = name;
    }
    if (!bothFit(canvas, row, title, score)) {
        score[strcspn(score, " ")] = '\0'; // the number alone
    }
    int used = canvasText(canvas, row, ALIGN_RIGHT, style, score);
    row.width -= used + (used > 0);
    canvasText(canvas, row, ALIGN_LEFT, style, title);
}
