#include "common/app/ending.h"

#include "common/app/players.h"
#include "common/base/rng.h"

enum {
    CELLS_PER_SCRAP = 14,
    ROOMY_HEIGHT = 18,
    WIDEST_PLATE = 60,
    CARD_SHARE = 3, // a card in a pile takes at most a third of the height
    LEAST_PLAYER_ROWS = 2 // a plate, and a row for its pile
};

typedef struct {
    Ending ending;
    Table *table;
    Result result;
    StrBuf banner;
    int scroll;
} Shown;

static const char *nameOf(const Shown *shown, int seat)
{
    return playerName(&shown->ending.session->options, seat,
                      shown->result.numSeats, true);
}

static void addHeadline(Shown *shown)
{
    const Result *result = &shown->result;
    int winner = resultWinner(result);
    if (result->numSeats == 1) {
        strbufAppend(&shown->banner, "Board cleared!");
    } else if (winner != TIED) {
        const char *name = nameOf(shown, winner);
        strbufPrintf(&shown->banner, "%s %s won!", name, hasOrHave(name));
    } else {
        const char *joint = " between";
        strbufAppend(&shown->banner, "It's a tie");
        for (int seat = 0; seat < result->numSeats; seat++) {
            if (result->numSeats > 2 && resultIsTop(result, seat)) {
                const char *name = nameOf(shown, seat);
                strbufPrintf(&shown->banner, "%s %s", joint,
                             strcmp(name, UNNAMED) == 0 ? "you" : name);
                joint = " and";
            }
        }
        strbufAppend(&shown->banner, "!");
    }
}

// The tally starts again when the players change, and shows from its second
// game on.
static void addTally(Shown *shown)
{
    static struct Tally {
        uint64_t players; // a hash of their names
        int games, ties, wins[MAX_SEATS];
    } tally;
    Rng players = {0};
    for (int seat = 0; seat < shown->result.numSeats; seat++) {
        players = rngMixText(players, nameOf(shown, seat));
    }
    if (tally.players != players.state) {
        tally = (struct Tally){.players = players.state};
    }
    int winner = resultWinner(&shown->result);
    ++*(winner == TIED ? &tally.ties : &tally.wins[winner]);
    if (++tally.games == 1 || shown->result.numSeats == 1) {
        return;
    }
    for (int seat = 0; seat < shown->result.numSeats; seat++) {
        strbufPrintf(&shown->banner, "%s %s %d",
                     seat ? "," : "\nGames won:", nameOf(shown, seat),
                     tally.wins[seat]);
    }
    if (tally.ties > 0) {
        strbufPrintf(&shown->banner, ", and %d tied", tally.ties);
    }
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

// Side by side, with the plates of those who have the top score lit.
static void paintPlayers(const Shown *shown, Canvas *canvas, Rect area)
{
    const Ending *ending = &shown->ending;
    int step = (area.width + 1) / shown->result.numSeats;
    rectTakeRows(&area, area.height > LEAST_PLAYER_ROWS);
    canvasFill(canvas, rectRow(area, 0), PLAIN_TEXT, " ");
    for (int seat = 0; seat < shown->result.numSeats; seat++) {
        Rect pile = {area.x + seat * step, area.y, step - 1, area.height};
        Rect plate = rectAlign(rectTakeRows(&pile, 1), ALIGN_CENTRE,
                               smaller(step - 1, WIDEST_PLATE));
        playerPaintScore(canvas, plate, ending->session, seat, ending->unit,
                         resultIsTop(&shown->result, seat));
        if (ending->paintPile != NULL) {
            ending->paintPile(canvas, pile, ALIGN_CENTRE, ending->session, seat,
                              canvas->size.height / CARD_SHARE);
        }
    }
}

// There is confetti unless a computer has beaten everyone else.
static void paint(void *subject, Canvas *canvas)
{
    Shown *shown = subject;
    const Ending *ending = &shown->ending;
    int winner =
        shown->result.numSeats > 1 ? resultWinner(&shown->result) : TIED;
    Rect area =
        tablePaintBars(shown->table, canvas, ending->review ? "v review|" : "");
    Style style = {BLACK, winner == TIED ? WHITE : plateColour(winner), true};
    Size text = canvasWrapSize(canvas, area.width, shown->banner.data);
    Rect banner = rectTakeRows(
        &area, text.height + (area.height >= ROOMY_HEIGHT ? 2 : 0));
    canvasFill(canvas, banner, style, " ");
    canvasWrap(canvas, rectCentre(banner, text), ALIGN_CENTRE, style,
               shown->banner.data, 0);
    if (winner == TIED || isHuman(&ending->session->options, winner)) {
        paintConfetti(canvas, area);
    }

    // The notes get the room that they need, and a row to say if there is more.
    text = canvasWrapSize(canvas, area.width, ending->notes);
    int rows = area.height - (text.height > 0 ? text.height + 2 : 0);
    if (ending->paintPile == NULL) { // the plates and the notes are centred
        rectTakeRows(&area, (rows - LEAST_PLAYER_ROWS - 1) / 2);
        rows = smaller(rows, LEAST_PLAYER_ROWS + 1);
    }
    paintPlayers(shown, canvas,
                 rectTakeRows(&area, larger(rows, LEAST_PLAYER_ROWS)));
    rectTakeRows(&area, area.height > text.height + 1);
    area = rectTakeRows(&area, text.height + 1);
    style = STRONG_TEXT;
    canvasFill(canvas, area, style, " ");
    panelPaintText(canvas, rectAlign(area, ALIGN_CENTRE, text.width), style,
                   ending->notes, &shown->scroll);
}

Next endingShow(Table *table, Ending ending)
{
    const Session *session = ending.session;
    Shown shown = {ending, table,
                   .result = session->type->result(session->game)};
    addHeadline(&shown);
    addTally(&shown);
    Next next = NEXT_GO_ON;
    while (next == NEXT_GO_ON) {
        Key key = screenKey(&table->screen, (Painter){paint, &shown});
        shown.scroll += (key.kind == KEY_DOWN) - (key.kind == KEY_UP);
        next = key.kind == KEY_ESCAPE ? NEXT_MENU : tableNextFor(table, key);
        if (ending.review != NULL && keyIsOneOf(key, "v")) {
            next = ending.review(session, table);
        }
    }
    strbufFree(&shown.banner);
    return next;
}
