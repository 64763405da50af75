#include "common/app/app.h"

#include <stdlib.h>

#include "common/base/rng.h"

bool appDeal(App *app, Error *error)
{
    Session *session = &app->session;
    app->hasOwnSaver = sessionHasOwnSave(session);
    if (app->hasOwnSaver) {
        return session->type->ownSaves->open(session, &app->ownSaver, error);
    }
    drawSeed(&session->options, NULL);
    return sessionDeal(session, error);
}

static Saver *saverOf(App *app)
{
    return app->hasOwnSaver ? &app->ownSaver : &app->saver;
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

// Records a game that is over, and adds its players' totals to the standing.
static void finishIfOver(App *app, StrBuf *standing)
{
    Session *session = &app->session;
    if (!sessionIsOver(session)) {
        return;
    }
    saverFinish(saverOf(app), session);
    History history = {0};
    Error cause;
    if ((keepsResults(&session->options) || sessionHasOwnSave(session)) &&
        !saverReadHistory(session, &history, &cause) &&
        !session->log.unrecorded) { // or else there has been a warning already
        warningGive(session->type->name, "No records", &cause);
    }
    bool told = sessionHasOwnSave(session) &&
                session->type->ownSaves->tellStanding(session, &history,
                                                      standing, &app->parting);
    if (!told && keepsResults(&session->options)) {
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
    if (keepsResults(&session->options) || app->hasOwnSaver) {
        saverIdentify(saverOf(app), session);
    }
    finishIfOver(app, &standing); // a save may hold a game that is over
    size_t movesBefore = session->log.numMoves;
    Next next = view.begin(view.state);
    while (next == NEXT_GO_ON && !sessionIsOver(session)) {
        next = playMove(app, view, &standing);
    }
    if (keepsResults(&session->options) &&
        session->log.numMoves > movesBefore &&
        session->type->recordPractice != NULL) {
        session->type->recordPractice(session);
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
        options->of[OPT_SEED].drawn = true;
        if (label != NULL) {
            printf("%s: %ld\n", label, *seed);
        }
    }
}
