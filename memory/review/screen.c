#include "memory/review/review_private.h"

enum {
    HEADING_WIDTH = 48, // with the title, and without a name
    MAX_WIDTH = 120
};

#define HELP_KEYS                                                              \
    "The arrows go through the turns. A digit goes to that mistake, f to the " \
    "next forgotten pair, and v back to the verdict. Cards that had been "     \
    "shown are face up. The turn's two have the cursor, and a better pick is " \
    "between stars."

// By the number of players.
static const char *const HELP[MAX_SEATS + 1] = {
    [1] = HELP_KEYS "\n\n" PAR_MEANING,
    [2] = HELP_KEYS
    "\n\nThe graph is the first player's chance of winning, if both play as "
    "master from there; click it to see a turn. A cost is the points of that "
    "chance that a turn gave up: to memory if it missed a shown pair, and to "
    "strategy if not. The rest is luck.",
    [3] = HELP_KEYS,
    [4] = HELP_KEYS};

// Says, in the top bar, which page this is or what its graph shows.
static void paintHeading(const Pages *pages, Canvas *canvas)
{
    const Analysis *analysis = &pages->analysis;
    bool hasGraph = analysis->hasChances;
    const char *name = nameInSentence(analysis, 0);
    StrBuf heading = {0};
    if (pages->page == VERDICT_PAGE) {
        strbufPrintf(&heading, hasGraph ? "review: chance for %s " : "review ",
                     name);
    } else {
        strbufPrintf(&heading, "turn %d of %d ", pages->page,
                     analysis->numTurns);
    }
    if (pages->page != VERDICT_PAGE && hasGraph) {
        // A long name must not push the number out.
        bool named =
            canvasMeasure(canvas, name) + HEADING_WIDTH <= canvas->size.width;
        strbufPrintf(&heading, "  chance%s%s: %.1f%% ", named ? " for " : "",
                     named ? name : "",
                     pointsOf(analysis->turns[pages->page].chance));
    }
    int indent = canvasMeasure(canvas, pages->frame->title) + 2;
    canvasText(canvas, (Rect){indent, 0, canvas->size.width - indent, 1},
               ALIGN_RIGHT, BAR_TEXT, heading.data);
    strbufFree(&heading);
}

// Offers only the keys that have somewhere to go.
static Rect paintFrame(const Pages *pages, Canvas *canvas)
{
    bool wide = pageIsWide(canvas);
    int marked = smaller(pages->analysis.numListed, NUM_COSTLIEST);
    StrBuf buttons = {0};
    strbufAppend(&buttons, wide ? "< back|> next|v verdict" : "<|>|v");
    for (int i = 0; i < marked; i++) {
        strbufPrintf(&buttons, "|%d", i + 1);
    }
    if (wide && marked > 0) {
        strbufPrintf(&buttons, " mistake%s", plural(marked));
    }
    if (nextForgotten(&pages->analysis, 0) != VERDICT_PAGE) {
        strbufAppend(&buttons, wide ? "|f forgot" : "|f");
    }
    strbufAppend(&buttons, "|? help|x close|q quit");
    Rect room = framePaint(pages->frame, canvas, buttons.data);
    strbufFree(&buttons);
    return room;
}

static void paintPage(void *subject, Canvas *canvas)
{
    const Pages *pages = subject;
    Rect whole = paintFrame(pages, canvas);
    int width = clamp(whole.width - 2, 0, MAX_WIDTH);
    Rect room = {(whole.width - width) / 2, whole.y, width, whole.height};
    paintHeading(pages, canvas);
    if (pages->page == VERDICT_PAGE) {
        verdictPagePaint(&pages->analysis, canvas, room);
    } else {
        turnPagePaint(pages, canvas, room, whole);
    }
}

// The arrows go round the ends. A digit goes to its mistake, which may be one
// of several pairs on that turn.
static void followKey(Pages *pages, Key key)
{
    const Analysis *analysis = &pages->analysis;
    int numPages = analysis->numTurns + 1;
    int page = pages->page;
    if (key.kind == KEY_RIGHT || key.kind == KEY_DOWN ||
        key.kind == KEY_ENTER || keyIsOneOf(key, ">")) {
        page = (page + 1) % numPages;
    } else if (keyIsArrow(key) || keyIsOneOf(key, "<")) {
        page = (page + numPages - 1) % numPages;
    } else if (key.kind == KEY_TARGET && key.code >= GRAPH_TARGETS) {
        page = key.code - GRAPH_TARGETS;
    } else if (keyIsOneOf(key, "fv")) {
        page =
            keyIsOneOf(key, "f") ? nextForgotten(analysis, page) : VERDICT_PAGE;
    }
    if (keyIsOneOf(key, "123456789") && key.code - '1' < analysis->numListed) {
        pages->page = analysis->mistakes[key.code - '1'].turn;
        pages->pair = analysis->mistakes[key.code - '1'].pair;
    } else if (page != pages->page) {
        pages->page = page;
        pages->pair = analysis->turns[page].missedPair;
    }
}

Next reviewShow(const Session *session, Table *table)
{
    Pages pages = {&table->frame,
                   .analysis = analysisOf(session, WITH_CHANCES)};
    Key key;
    do {
        key = screenKey(&table->screen, (Painter){paintPage, &pages});
        followKey(&pages, key);
        if (keyIsOneOf(key, "?")) {
            panelTell(&table->screen, "The review",
                      HELP[session->game->numPlayers]);
        }
    } while (key.kind != KEY_STOP && key.kind != KEY_ESCAPE &&
             !keyIsOneOf(key, "qx"));
    analysisFree(&pages.analysis);
    return key.kind == KEY_STOP || keyIsOneOf(key, "q") ? NEXT_QUIT
                                                        : NEXT_GO_ON;
}
