#include "memory/review/screen.h"

#include "memory/review/commentary.h"
#include "memory/review/graph.h"
#include "memory/review/pages.h"

#define HELP_KEYS                                                              \
    "The arrows go through the turns, and so does a click on the graph. f "    \
    "goes to the next forgotten pair, and v back to the verdict. Cards that "  \
    "had been shown are face up. The turn's two have the cursor, and a "       \
    "better pick is between stars.\n\n"

static const char HELP[] = HELP_KEYS
    "The graph is the first player's chance of winning, if both play as "
    "master from there. A turn's cost is against master's picks: memory if it "
    "missed a shown pair, and strategy if not. The rest is luck. 1, 2 and 3 "
    "go to the costliest turns.";

static const char SOLO_HELP[] =
    HELP_KEYS "The graph is the cards won. Par is the turns that this deal "
              "takes a computer that forgets nothing.";

// The page that a key goes to. The arrows go round the ends.
static int pageFor(const Pages *pages, Key key)
{
    int numPages = pages->analysis.numTurns + 1;
    if (key.kind == KEY_RIGHT || key.kind == KEY_DOWN ||
        key.kind == KEY_ENTER || keyIsOneOf(key, ">")) {
        return (pages->page + 1) % numPages;
    }
    if (keyIsArrow(key) || keyIsOneOf(key, "<")) {
        return (pages->page + numPages - 1) % numPages;
    }
    if (key.kind == KEY_TARGET && key.code >= GRAPH_TARGETS) {
        return key.code - GRAPH_TARGETS;
    }
    if (keyIsOneOf(key, "123") && key.code - '1' < pages->numCostliest) {
        return pages->costliest[key.code - '1'];
    }
    if (keyIsOneOf(key, "f")) {
        return pagesNextForgotten(pages, pages->page);
    }
    return keyIsOneOf(key, "v") ? VERDICT_PAGE : pages->page;
}

Next reviewShow(const Session *session, Table *table)
{
    Pages pages = {.options = &session->options, .frame = tableFrame(table)};
    analysisMake(&pages.analysis, dealOf(pages.options), &session->log);
    pages.numCostliest = analysisCostliest(
        &pages.analysis, seatUnderReview(pages.options), pages.costliest);
    const char *help = session->game->numPlayers == 1 ? SOLO_HELP : HELP;
    Painter painter = {pagesPaint, &pages};

    bool quit = false;
    bool closed = false;
    while (!quit && !closed) {
        Key key = screenKey(tableScreen(table), painter);
        quit = key.kind == KEY_STOP || keyIsOneOf(key, "q");
        closed = key.kind == KEY_ESCAPE || keyIsOneOf(key, "x");
        pages.page = pageFor(&pages, key);
        if (keyIsOneOf(key, "?")) {
            panelTell(tableScreen(table), painter, "The review", help);
        }
    }
    analysisFree(&pages.analysis);
    return quit ? NEXT_QUIT : NEXT_GO_ON;
}
