#include "memory/review/screen.h"

#include "memory/review/graph.h"
#include "memory/review/pages.h"
#include "memory/review/verdict.h"

#define HELP_KEYS                                                              \
    "The arrows go through the turns. A digit goes to that mistake, f to the " \
    "next forgotten pair, and v back to the verdict. Cards that had been "     \
    "shown are face up. The turn's two have the cursor, and a better pick is " \
    "between stars."

// By the number of players.
static const char *const HELP[MAX_SEATS + 1] = {
    [1] = HELP_KEYS "\n\nPar is the turns that this deal takes a computer that "
                    "forgets nothing.",
    [2] = HELP_KEYS
    "\n\nThe graph is the first player's chance of winning, if both play as "
    "master from there; click it to see a turn. A cost is the points of that "
    "chance that a turn gave up: to memory if it missed a shown pair, and to "
    "strategy if not. The rest is luck.",
    [3] = HELP_KEYS,
    [4] = HELP_KEYS};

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
    if (keyIsOneOf(key, "123456789") &&
        key.code - '1' < pages->mistakes.count) {
        return pages->mistakes.list[key.code - '1'].turn;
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
    pages.mistakes =
        mistakesOf(&pages.analysis, seatsUnderReview(pages.options));
    verdictWrite(pages.options, &pages.analysis, &pages.verdict);
    const char *help = HELP[session->game->numPlayers];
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
    strbufFree(&pages.verdict);
    mistakesFree(&pages.mistakes);
    analysisFree(&pages.analysis);
    return quit ? NEXT_QUIT : NEXT_GO_ON;
}
