#include "common/app/app.h"

#include <stdlib.h>

#include "common/app/results.h"
#include "common/app/simulation.h"
#include "common/app/startup.h"
#include "common/app/version.h"
#include "common/base/rng.h"
#include "common/os/files.h"

typedef struct {
    Session session;
    Saver saver;
    StrBuf recordsPath; // empty unless results are kept
    Error error;        // why the run fails, if it does
} App;

static void save(void *context)
{
    App *app = context;
    saverSave(&app->saver, &app->session);
}

static Store recordsOf(const App *app)
{
    return (Store){app->recordsPath.data, app->session.type->name, "records"};
}

// The save says so first, so that resuming it cannot count the game twice.
static void countIfOver(App *app)
{
    Progress *progress = &app->session.progress;
    if (progress->finished || !sessionIsOver(&app->session)) {
        return;
    }
    progress->finished = true;
    progress->saving = UNSAVED;
    save(app);
    Store store = recordsOf(app);
    Error cause;
    if (store.path != NULL && !resultsKeep(&app->session, &store, &cause)) {
        saverWarn(&app->saver, store.program, "Records not kept", &cause);
    }
}

static Next showResult(App *app, View view)
{
    Store store = recordsOf(app);
    Records records = {0};
    Error cause;
    if (store.path != NULL && !recordsRead(&store, &records, &cause) &&
        !errorIsSet(&app->saver.warning)) {
        saverWarn(&app->saver, store.program, "No records", &cause);
    }
    return view.end(view.state, &records);
}

static Next playMove(App *app, View view)
{
    Session *session = &app->session;
    Move move = NO_MOVE;
    Next next = NEXT_GO_ON;
    if (session->progress.numMoves == MOVE_LIMIT) {
        errorSet(&app->error, "stopped at the limit of 100,000 picks");
        return NEXT_QUIT;
    }
    if (isHuman(&session->options, session->type->toMove(session->game))) {
        next = view.ask(view.state, &move);
    } else {
        move = session->type->computerMove(session->game, &session->options);
    }
    if (next == NEXT_GO_ON && sessionPlay(session, move)) {
        countIfOver(app);
        next = view.show(view.state);
    }
    return next;
}

// The one loop. It returns when the game ends or the player leaves it.
static Next playGame(App *app, View view)
{
    Progress *progress = &app->session.progress;
    countIfOver(app); // a save may hold the last move, and not yet the result
    Next next = view.begin(view.state);
    while (next == NEXT_GO_ON && !sessionIsOver(&app->session)) {
        next = playMove(app, view);
    }
    if (next == NEXT_GO_ON) {
        next = showResult(app, view);
    }
    free(view.state);
    if (!progress->finished && !errorIsSet(&app->error)) {
        progress->saving = UNSAVED; // the clock has moved on
    }
    save(app);
    return next;
}

// Replaces "random" with a number, which it prints after the label, if any.
static void drawSeed(Options *options, const char *label)
{
    long *seed = &options->of[OPT_SEED].number;
    if (*seed == SEED_RANDOM) {
        Rng rng = rngStream(systemEntropy(), 0);
        *seed = (long)rngSeed(&rng);
        if (label != NULL) {
            printf("%s: %ld\n", label, *seed);
        }
    }
}

static void runText(App *app)
{
    Session *session = &app->session;
    Console console;
    consoleOpen(&console, (WaitHook){save, app}, &app->error);
    if (session->game == NULL) {
        if (session->type->completeOptions(&session->options, &console) !=
            NEXT_GO_ON) {
            return;
        }
        drawSeed(&session->options, "Seed");
        sessionStart(session);
    }
    playGame(app, session->type->textView(session, &console));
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

// Returns NEXT_GO_ON if the player continues the saved game.
static Next openMenu(App *app, Table *table)
{
    Session *session = &app->session;
    // After a game, the menu starts from that game's options.
    for (const OptionSpec *spec = session->options.specs; spec->name; spec++) {
        session->options.of[spec->id].given |=
            session->game != NULL && spec->scope == FOR_GAME;
    }
    sessionFree(session);
    Session saved = *session;
    if (app->saver.path.data != NULL) {
        saveRead(&saved, app->saver.path.data, &(Error){0});
    }
    app->saver.mayReplace = sessionIsUnderWay(&saved); // the menu asks first
    MenuAction action = menuShow(table, session->type->menu, &session->options,
                                 sessionIsUnderWay(&saved));
    if (action == MENU_CONTINUE) {
        *session = saved;
        return NEXT_GO_ON;
    }
    sessionFree(&saved);
    return action == MENU_NEW_GAME ? NEXT_NEW_DEAL : NEXT_QUIT;
}

static void runTable(App *app)
{
    Session *session = &app->session;
    const GameType *type = session->type;
    OptionValue *of = session->options.of;
    fileStatePath(type->name, "records", &app->recordsPath);
    Table *table =
        tableOpen((Frame){type->title, &app->saver.warning}, type->tableHelp,
                  screenTheme(of[OPT_ASCII].number), (WaitHook){save, app});
    Next next = NEXT_GO_ON;
    if (session->game == NULL) {
        next = describesGame(&session->options) ? NEXT_SAME_DEAL : NEXT_MENU;
    }
    while (next != NEXT_QUIT) {
        if (next == NEXT_MENU) {
            next = openMenu(app, table);
            continue;
        }
        if (next == NEXT_NEW_DEAL) {
            of[OPT_SEED].number = SEED_RANDOM;
        }
        if (next != NEXT_GO_ON) {
            drawSeed(&session->options, NULL);
            sessionStart(session);
        }
        tableBegin(table, &session->progress, of[OPT_SEED].number);
        next = playGame(app, type->tableView(session, table));
        // Unless a game was just given up, another window may have the file.
        app->saver.mayReplace = sessionIsUnderWay(session);
    }
    tableClose(table);
    if (ttyIsGone()) {
        errorSet(&app->error, "the terminal has gone");
    }
}

static Status run(App *app, int argc, char *argv[])
{
    static char heldErrors[BUFSIZ];
    const GameType *type = app->session.type;
    Options *options = &app->session.options;
    if (!startupOptions(&app->session, argc, argv, &app->error)) {
        return STATUS_BAD_OPTION;
    }
    if (options->of[OPT_HELP].given) {
        printf("Usage: %s [OPTION]...\n", type->name);
        optionsPrintHelp(type->options);
        fputs(type->helpFooter, stdout);
    } else if (options->of[OPT_VERSION].given) {
        printf("%s %s\n", type->name, VERSION);
    } else if (options->of[OPT_SIMULATE].given) {
        if (!options->of[OPT_SEED].given) {
            options->of[OPT_SEED].number = 0;
        }
        drawSeed(options, "seed");
        simulate(type, *options);
    } else {
        bool onTable = startupWantsTable(options);
        if (onTable) { // hold messages until the end: the table would erase
                       // them
            setvbuf(stderr, heldErrors, _IOFBF, sizeof heldErrors);
        }
        Status status = startupFiles(&app->session, &app->saver, &app->error);
        if (status != STATUS_OK) {
            return status;
        }
        (onTable ? runTable : runText)(app);
    }
    return !errorIsSet(&app->error) && consoleFlush(&app->error)
               ? STATUS_OK
               : STATUS_FAILED;
}

int appMain(const GameType *type, int argc, char *argv[])
{
    App app = {.session = {.type = type}};
    systemStart();
    Status status = run(&app, argc, systemArguments(argc, argv));
    fflush(stdout);
    if (status != STATUS_OK) {
        errorPrint(type->name, &app.error);
    }
    fflush(stderr);
    sessionFree(&app.session);
    strbufFree(&app.saver.path);
    strbufFree(&app.recordsPath);
    ttyPassOnSignal();
    return (int)status;
}
