#include "common/app/app.h"

#include <stdlib.h>

// Begins the game that the options describe, or warns that it cannot.
static bool deal(App *app)
{
    Error cause;
    warningWithdraw("No game");
    bool dealt = appDeal(app, &cause);
    if (!dealt) {
        warningGive(app->session.type->name, "No game", &cause);
    }
    return dealt;
}

// Plays the session's game, and each that the player asks for after it.
// Returns NEXT_MENU or NEXT_QUIT.
static Next playDeals(App *app, Table *table)
{
    Session *session = &app->session;
    OptionValue *of = session->options.of;
    for (;;) {
        tableBegin(table, &session->log, of[OPT_SEED].number,
                   (Pace)of[OPT_PACE].number);
        Next next = playGame(app, session->type->tableView(session, table));
        if (next == NEXT_QUIT || next == NEXT_MENU) {
            return next;
        }
        bool wasOver = sessionIsOver(session);
        if (wasOver && session->type->setUpRematch != NULL) {
            session->type->setUpRematch(&session->options);
        }
        if (next == NEXT_NEW_DEAL) {
            of[OPT_SEED].number = SEED_RANDOM;
        }
        if (next != NEXT_NEW_DEAL && !(wasOver && sessionHasOwnSave(session))) {
            sessionRestart(session);
        } else if (!deal(app)) {
            return NEXT_MENU;
        }
    }
}

static bool describesGame(const Options *options)
{
    const OptionSpec *spec = options->specs;
    while (spec->name != NULL &&
           !(spec->scope == FOR_GAME && options->of[spec->id].given)) {
        spec++;
    }
    return spec->name != NULL;
}

static Next confirmDeal(Session *session, Table *table)
{
    return session->game == NULL && session->type->confirmDeal != NULL
               ? session->type->confirmDeal(&session->options, table)
               : NEXT_GO_ON;
}

// Plays what the command line asks for, if anything, and then whatever is
// chosen on the menu.
static void playAll(App *app, Table *table)
{
    Session *session = &app->session;
    bool asked = session->game != NULL || describesGame(&session->options);
    Next next = asked ? confirmDeal(session, table) : NEXT_MENU;
    if (next == NEXT_GO_ON && !session->game && !appDeal(app, &app->error)) {
        return;
    }
    Lobby *lobby = lobbyOpen(app, table);
    next = next == NEXT_GO_ON ? playDeals(app, table) : next;
    while (next == NEXT_MENU && lobbyChoose(lobby)) {
        next = confirmDeal(session, table);
        if (next == NEXT_GO_ON) {
            bool dealt = session->game != NULL || deal(app);
            next = dealt ? playDeals(app, table) : NEXT_MENU;
        }
    }
    free(lobby);
}

void visitTable(App *app, void (*visit)(App *app, Table *table))
{
    const GameType *type = app->session.type;
    Theme theme = screenTheme(app->session.options.of[OPT_ASCII].number);
    Table table = {.screen = {.theme = theme},
                   .frame = {type->title, warningLast()},
                   .help = type->tableHelp,
                   .beforeWait = saveBeforeWaiting(app)};
    visit(app, &table);
    screenClose(&table.screen);
    if (ttyIsGone()) {
        errorSet(&app->error, "the terminal has gone");
    }
}

void runTable(App *app)
{
    visitTable(app, playAll);
}
