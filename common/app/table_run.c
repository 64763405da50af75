#include "common/app/app.h"

#include "common/app/choices.h"
#include "common/app/stats.h"
#include "common/app/warning.h"

static void warn(App *app, const char *heading, const Error *cause)
{
    warningGive(app->session.type->name, heading, cause);
}

// Begins the game that the options describe, or warns that it cannot.
static bool deal(App *app)
{
    Error cause;
    warningWithdraw("No game");
    bool dealt = appDeal(app, &cause);
    if (!dealt) {
        warn(app, "No game", &cause);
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

static Next playNewGame(App *app, Table *table)
{
    return deal(app) ? playDeals(app, table) : NEXT_MENU;
}

static void showProgress(App *app, Table *table, Painter backdrop)
{
    StrBuf text = {0};
    Error cause;
    Charting charting = tableScreen(table)->theme.symbols ? BLOCKS : ASCII_BARS;
    if (!statsAll(&app->session, charting, &text, &cause)) {
        warn(app, "No records", &cause);
    }
    panelTell(tableScreen(table), backdrop, "Progress", text.data);
    strbufFree(&text);
}

// Shows the menu until the player leaves it, and remembers what they chose. A
// new game's options are left in the session.
static MenuAction choose(App *app, Table *table, Options *chosen,
                         bool canContinue)
{
    const GameType *type = app->session.type;
    Error cause;
    bool whole = choicesRead(type, chosen, &cause);
    if (!whole) {
        warn(app, "Choices not remembered", &cause);
    }
    Menu *menu = menuOpen(table,
                          (MenuContents){type, type->menu, type->namedGames,
                                         type->checkOptions, canContinue},
                          chosen);
    MenuAction action;
    while ((action = menuChoose(menu)) == MENU_PROGRESS) {
        showProgress(app, table, menuPainter(menu));
    }
    if (action == MENU_NEW_GAME) {
        app->session.options = menuGame(menu);
    }
    bool touched = menuClose(menu) || action == MENU_NEW_GAME;
    if (whole && touched && !choicesWrite(type, chosen, &cause)) {
        warn(app, "Choices not remembered", &cause);
    }
    return action;
}

static Next runMenu(App *app, Table *table, Options *chosen)
{
    Session *session = &app->session;
    sessionFree(session);
    saverClose(app->ownSaver);
    app->ownSaver = NULL;
    Session saved = sessionLike(session);
    Error cause;
    // The menu asks before this game is replaced.
    if (storeFailed(saverLoad(app->saver, &saved, &cause))) {
        warn(app, "Not saved", &cause);
    }
    MenuAction action = choose(app, table, chosen, sessionIsUnderWay(&saved));
    if (action == MENU_CONTINUE) {
        *session = saved;
        optionsOverride(&session->options, chosen, FOR_VIEW);
        return playDeals(app, table);
    }
    sessionFree(&saved);
    return action == MENU_NEW_GAME ? playNewGame(app, table) : NEXT_QUIT;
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

// Plays what the command line asks for, if anything. The menu that follows
// starts from that game, rather than from what it remembers.
static Next playFirst(App *app, Table *table, Options *chosen)
{
    Session *session = &app->session;
    if (session->game == NULL && !describesGame(&session->options)) {
        return NEXT_MENU;
    }
    if (session->game == NULL && !appDeal(app, &app->error)) {
        return NEXT_QUIT;
    }
    for (const OptionSpec *spec = chosen->specs; spec->name; spec++) {
        chosen->of[spec->id].given |=
            spec->scope == FOR_GAME && spec->takes != TAKES_NAME;
    }
    if (app->ownSaver != NULL) {
        optionsResetButNames(chosen);
    }
    return playDeals(app, table);
}

static void playAll(App *app, Table *table)
{
    Options chosen = app->session.options;
    Next next = playFirst(app, table, &chosen);
    while (next == NEXT_MENU) {
        next = runMenu(app, table, &chosen);
    }
}

void visitTable(App *app, void (*visit)(App *app, Table *table))
{
    const GameType *type = app->session.type;
    Table *table =
        tableOpen((Frame){type->title, warningLast()}, type->tableHelp,
                  screenTheme(app->session.options.of[OPT_ASCII].number),
                  saveBeforeWaiting(app));
    visit(app, table);
    tableClose(table);
    if (ttyIsGone()) {
        errorSet(&app->error, "the terminal has gone");
    }
}

void runTable(App *app)
{
    visitTable(app, playAll);
}
