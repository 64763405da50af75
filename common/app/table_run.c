#include "common/app/table_run.h"

#include "common/app/choices.h"
#include "memory/daily/daily.h"
#include "common/app/stats.h"

static void warn(App *app, const char *heading, const Error *cause)
{
    saverWarn(&app->saver, app->session.type->name, heading, cause);
}

// Deals a new game, or warns that it cannot be dealt.
static bool deal(App *app)
{
    Error cause;
    drawSeed(&app->session.options, NULL);
    bool dealt = sessionDeal(&app->session, &cause);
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
        // Unless a game was just given up, another window may have the file.
        app->saver.mayReplace = sessionIsUnderWay(session);
        if (sessionIsOver(session) && session->type->setUpRematch != NULL) {
            session->type->setUpRematch(&session->options);
        }
        if (next == NEXT_SAME_DEAL) {
            sessionRestart(session);
        } else {
            of[OPT_SEED].number = SEED_RANDOM;
            if (!deal(app)) {
                return NEXT_MENU;
            }
        }
    }
}

static Next playNewGame(App *app, Table *table)
{
    return deal(app) ? playDeals(app, table) : NEXT_MENU;
}

// It has a save of its own, so the table's is left alone.
static Next playDaily(App *app, Table *table)
{
    Saver usual = app->saver;
    app->saver = (Saver){0};
    dailyBegin(&app->session, &app->saver);
    Next next = playDeals(app, table);
    strbufFree(&app->saver.path);
    app->saver = usual;
    return next;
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
    bool whole = choicesRecall(type, chosen, &cause);
    if (!whole) {
        warn(app, "Choices not remembered", &cause);
    }
    Menu *menu = menuOpen(table,
                          (MenuContents){type->menu, type->namedGames,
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
    if (whole && touched && !choicesKeep(type, chosen, &cause)) {
        warn(app, "Choices not remembered", &cause);
    }
    return action;
}

static Next runMenu(App *app, Table *table, Options *chosen)
{
    Session *session = &app->session;
    sessionFree(session);
    Session saved = *session;
    if (app->saver.path.data != NULL) {
        saveRead(&saved, app->saver.path.data, &(Error){0});
    }
    app->saver.mayReplace = sessionIsUnderWay(&saved); // the menu asks first
    MenuAction action = choose(app, table, chosen, sessionIsUnderWay(&saved));
    if (action == MENU_CONTINUE) {
        *session = saved;
        optionsOverride(&session->options, chosen, FOR_VIEW);
        return playDeals(app, table);
    }
    sessionFree(&saved);
    if (action == MENU_NEW_GAME && session->options.of[OPT_DAILY].number) {
        dailySetUp(session->type, &session->options);
        return playDaily(app, table);
    }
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
    if (session->options.of[OPT_REVIEW].given) {
        session->type->showReview(session, table);
        return NEXT_QUIT;
    }
    if (session->options.of[OPT_DAILY].given) {
        optionsResetButNames(chosen);
        return session->game ? playDeals(app, table) : playDaily(app, table);
    }
    if (session->game == NULL && !describesGame(&session->options)) {
        return NEXT_MENU;
    }
    for (const OptionSpec *spec = chosen->specs; spec->name; spec++) {
        chosen->of[spec->id].given |=
            spec->scope == FOR_GAME && spec->takes != TAKES_NAME;
    }
    return session->game ? playDeals(app, table) : playNewGame(app, table);
}

void runTable(App *app)
{
    const GameType *type = app->session.type;
    Options chosen = app->session.options;
    Table *table = tableOpen(
        (Frame){type->title, &app->saver.warning}, type->tableHelp,
        screenTheme(chosen.of[OPT_ASCII].number), saveBeforeWaiting(app));
    app->keepsResults = true;
    Next next = playFirst(app, table, &chosen);
    while (next == NEXT_MENU) {
        next = runMenu(app, table, &chosen);
    }
    tableClose(table);
    if (ttyIsGone()) {
        errorSet(&app->error, "the terminal has gone");
    }
}
