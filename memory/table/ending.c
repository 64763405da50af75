#include "memory/table/view_private.h"

#include <string.h>

#include "common/base/number.h"
#include "common/base/rng.h"
#include "memory/cards/cards.h"
#include "memory/faces.h"
#include "memory/review/review.h"
#include "memory/seats.h"

enum {
    CELLS_PER_SCRAP = 14,
    HEADLINE_SIZE = NAME_SIZE + 16,
    ROOMY_HEIGHT = 18,
    WIDEST_PLATE = 60,
    LEAST_PLAYER_ROWS = 2, // a plate and a row of marks
    CARD_SHARE = 3         // of the height, at most
};

typedef struct {
    const Session *session;
    const char *notes;
} Finish;

// A person's win, a tie or a cleared board.
static bool isHappy(const Session *session)
{
    int winner = gameWinner(session->game);
    return session->game->numPlayers == 1 || winner == NOBODY ||
           isHuman(&session->options, winner);
}

static void paintConfetti(Canvas *canvas, Rect area)
{
    static const Colour inks[] = {GOLD, SKY, WHITE, PEACH};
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

static void paintHeadline(Canvas *canvas, Rect banner, const Session *session)
{
    int winner = gameWinner(session->game);
    char headline[HEADLINE_SIZE] = "It's a tie!";
    if (session->game->numPlayers == 1) {
        strcpy(headline, "Board cleared!");
    } else if (winner != NOBODY) {
        snprintf(headline, sizeof headline, "%s %s won!",
                 seatName(&session->options, winner),
                 seatHas(&session->options, winner));
    }
    Style style = {BLACK, winner == NOBODY ? WHITE : plateColour(winner), true};
    canvasFill(canvas, banner, style, " ");
    canvasText(canvas, rectRow(banner, banner.height / 2), ALIGN_CENTRE, style,
               headline);
}

// Side by side, with the plates of those who have the most pairs lit.
static void paintPlayers(Canvas *canvas, Rect area, const Session *session)
{
    const Game *game = session->game;
    int step = (area.width + 1) / game->numPlayers;
    if (isHappy(session)) {
        paintConfetti(canvas, area);
    }
    rectTakeRows(&area, area.height > 2 * LEAST_PLAYER_ROWS);
    canvasFill(canvas, rectRow(area, 0), (Style){CHALK, FELT, false}, " ");
    for (int seat = 0; seat < game->numPlayers; seat++) {
        Rect pile = {area.x + seat * step, area.y, step - 1, area.height};
        Rect plate = rectTakeRows(&pile, 1);
        plate =
            rectCentre(plate, (Size){smaller(plate.width, WIDEST_PLATE), 1});
        platePaint(canvas, plate, session, seat, gameLead(game, seat) >= 0);
        pilePaint(canvas, pile, ALIGN_CENTRE, session, seat,
                  canvas->size.height / CARD_SHARE);
    }
}

// The width of the longest line.
static int widthOf(const Canvas *canvas, const char *lines)
{
    int width = 0;
    while (*lines != '\0') {
        width = larger(width, canvasMeasure(canvas, lines));
        lines += strcspn(lines, "\n");
        lines += *lines == '\n';
    }
    return width;
}

static int paint(const void *subject, Canvas *canvas, Rect area, int scroll)
{
    const Finish *finish = subject;
    const Style style = {CHALK, FELT, true};
    paintHeadline(canvas,
                  rectTakeRows(&area, area.height >= ROOMY_HEIGHT ? 3 : 1),
                  finish->session);

    int width = smaller(widthOf(canvas, finish->notes), area.width);
    Rect notes = rectCentre(area, (Size){width, 0});
    int lines = canvasWrap(canvas, notes, ALIGN_LEFT, style, finish->notes, 0);
    int gaps = lines > 0 ? 2 : 0; // above the notes, and below them
    notes.height = smaller(lines, area.height - LEAST_PLAYER_ROWS - 1);
    gaps = smaller(gaps, area.height - LEAST_PLAYER_ROWS - notes.height);
    paintPlayers(canvas, rectTakeRows(&area, area.height - notes.height - gaps),
                 finish->session);

    int hidden = lines - notes.height;
    notes.y = area.y + (gaps > 1);
    canvasWrap(canvas, notes, ALIGN_LEFT, style, finish->notes,
               smaller(scroll, hidden));
    if (hidden > 0) {
        canvasText(canvas, rectRow(area, -1), ALIGN_CENTRE,
                   (Style){GOLD, FELT, false},
                   scroll < hidden ? "(down for more)" : "(up for more)");
    }
    return hidden;
}

static void addNotes(const Session *session, const char *standing,
                     StrBuf *notes)
{
    const Options *options = &session->options;
    if (options->of[OPT_DAILY].number) {
        strbufAppend(notes, standing + strspn(standing, "\n"));
    } else if (session->game->numPlayers == 1) {
        strbufPrintf(notes, "That took %d turns, and par is %d.\n",
                     gameTurnsPlayed(session->game), parOf(dealOf(options)));
    }
    if (facesOf(options) == FACES_WORDS) {
        recapWrite(session, notes);
    }
}

Next endingShow(const Session *session, Table *table, const char *standing)
{
    StrBuf notes = {0};
    strbufAppend(&notes, "");
    addNotes(session, standing, &notes);
    Next next = NEXT_GO_ON;
    while (next == NEXT_GO_ON) {
        next = tableEnding(table, paint, &(Finish){session, notes.data});
        next = next == NEXT_GO_ON ? reviewShow(session, table) : next;
    }
    strbufFree(&notes);
    return next;
}
