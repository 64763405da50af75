#include "common/app/app.h"

#include <stdlib.h>

#include "common/app/stats.h"
#include "common/app/warning.h"
#include "common/base/rng.h"

bool appOpenOwnSave(App *app)
{
    const GameType *type = app->session.type;
    saverClose(app->ownSaver);
    app->ownSaver = type->openOwnSave ? type->openOwnSave(&app->session) : NULL;
    return app->ownSaver != NULL;
}

bool appDeal(App *app, Error *error)
{
    drawSeed(&app->session.options, NULL);
    return appOpenOwnSave(app) || sessionDeal(&app->session, error);
}

static Saver *saverOf(const App *app)
{
    return app->ownSaver != NULL ? app->ownSaver : app->saver;
}

static void save(void *context)
{
    App *app = context;
    saverSave(saverOf(app), &app->session);
}

WaitHook saveBeforeWaiting(App *app)
{
    return (WaitHook){save, app};
}

// Records a game that is over, and words where that leaves its players.
static void finishIfOver(App *app, StrBuf *standing)
{
    Session *session = &app->session;
    const GameType *type = session->type;
    if (!sessionIsOver(session)) {
        return;
    }
    History history = {0};
    Error cause;
    bool counts = app->keepsResults || session->log.id != NO_ID ||
                  sessionIsPermanent(session);
    if (!saverFinish(saverOf(app), session, &history) && counts &&
        !historyRead(type->name, &history, &cause)) {
        warningGive(type->name, "No records", &cause);
    }
    bool told = type->tellStanding != NULL &&
                type->tellStanding(session, &history, standing, &app->parting);
    if (!told && app->keepsResults) {
        statsStanding(session, &history, standing);
    }
    historyFree(&history);
}

static Next playMove(App *app, View view, StrBuf *standing)
{
    Session *session = &app->session;
    Move move = NO_MOVE;
    Next next = NEXT_GO_ON;
    if (session->log.numMoves == MOVE_LIMIT) {
        errorSet(&app->error, "stopped at the limit of 100,000 picks");
        return NEXT_QUIT;
    }
    if (isHuman(&session->options, session->type->toMove(session->game))) {
        next = view.ask(view.state, &move);
    } else {
        move = session->type->computerMove(session->game, &session->options);
    }
    if (next == NEXT_GO_ON && sessionPlay(session, move)) {
        finishIfOver(app, standing);
        next = view.show(view.state);
    }
    return next;
}

Next playGame(App *app, View view)
{
    Session *session = &app->session;
    StrBuf standing = {0};
    strbufAppend(&standing, "");
    if (app->keepsResults || app->ownSaver != NULL) {
        saverIdentify(saverOf(app), session);
    }
    finishIfOver(app, &standing); // a save may hold a game that is over
    Next next = view.begin(view.state);
    while (next == NEXT_GO_ON && !sessionIsOver(session)) {
        next = playMove(app, view, &standing);
    }
    if (next == NEXT_GO_ON) {
        next = view.end(view.state, standing.data);
    }
    free(view.state);
    strbufFree(&standing);
    if (!session->log.finished && !errorIsSet(&app->error)) {
        session->log.saving = UNSAVED; // the clock has moved on
    }
    save(app);
    return next;
}

void drawSeed(Options *options, const char *label)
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
