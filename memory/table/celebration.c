#include "memory/table/celebration.h"

#include "common/base/macros.h"
#include "common/base/rng.h"
#include "memory/table/pile.h"

enum { CELLS_PER_SCRAP = 7, BANDS = 4, MARGIN = 2, SMALL_BOARD = 4 };

bool celebrationIsDue(const Session *session)
{
    const Game *game = session->game;
    int lead = gameLead(game, 0);
    return game->current == NOBODY && (game->numPlayers == 1 || lead == 0 ||
                                       isHuman(&session->options, lead < 0));
}

static void paintConfetti(Canvas *canvas, Rect area)
{
    static const Colour inks[] = {GOLD, SKY, WHITE, PINK, ORANGE};
    static const char *const scraps[][2] = {
        {"★", "*"}, {"●", "o"}, {"▲", "+"}, {"■", "~"}};
    Rng rng = {0}; // the same in every frame
    for (int i = area.width * area.height / CELLS_PER_SCRAP; i > 0; i--) {
        Rect cell = {area.x, area.y, 1, 1};
        cell.x += rngBelow(&rng, area.width);
        cell.y += rngBelow(&rng, area.height);
        Colour ink = inks[rngBelow(&rng, COUNT_OF(inks))];
        const char *const *scrap = scraps[rngBelow(&rng, COUNT_OF(scraps))];
        canvasFill(canvas, cell, (Style){ink, FELT, true},
                   canvasSymbol(canvas, scrap[0], scrap[1]));
    }
}

void celebrationPaint(Canvas *canvas, Rect area, const Session *session)
{
    const Game *game = session->game;
    Pile won = {.count = 0};
    for (int seat = 0; seat < game->numPlayers; seat++) {
        if (gameLead(game, seat) >= 0) {
            pileAdd(&won, game, seat,
                    game->columns <= SMALL_BOARD ? EACH_CARD : EACH_PAIR);
        }
    }
    // On a small board, then, each card has its mate below it.
    Pile rows[] = {{.count = 0}, {.count = 0}};
    for (int i = 0; i < won.count; i++) {
        Pile *row = &rows[i % 2];
        row->cards[row->count++] = won.cards[i];
    }

    paintConfetti(canvas, area);
    Rect band = {area.x + MARGIN, area.y, area.width - 2 * MARGIN,
                 (area.height + 1) / BANDS};
    pilePaintAcross(canvas, band, ALIGN_CENTRE, &session->options, &rows[0]);
    band.y += area.height - band.height;
    pilePaintAcross(canvas, band, ALIGN_CENTRE, &session->options, &rows[1]);
}
