#include "common/app/loop.h"

#include <stdlib.h>

#include "memory/daily/daily.h"
#include "common/app/results.h"
#include "common/app/stats.h"
#include "common/base/rng.h"

static void save(void *context)
{
    App *app = context;
    saverSave(&app->saver, &app->session);
}

WaitHook saveBeforeWaiting(App *app)
{
    return (WaitHook){save, app};
}

static bool isDaily(const App *app)
{
    return app->session.options.of[OPT_DAILY].number;
}

// The save says so first, so that resuming it cannot count the game twice.
static void countIfOver(App *app)
{
    Session *session = &app->session;
    if (session->log.finished || !sessionIsOver(session)) {
        return;
    }
    session->log.replayed |= isDaily(app) && dailyIsRecorded(session);
    session->log.finished = true;
    session->log.saving = UNSAVED;
    save(app);
    Error cause;
    if ((app->keepsResults || isDaily(app)) && !resultsKeep(session, &cause)) {
        saverWarn(&app->saver, session->type->name, "Result not recorded",
                  &cause);
    }
}

static Next showResult(App *app, View view)
{
    StrBuf standing = {0};
    Error cause;
    strbufAppend(&standing, "");
    if (isDaily(app) && app->session.options.of[OPT_PLAY].given) {
        strbufPrintf(&standing, "\n%s", app->parting.data);
    }
    if (app->keepsResults && !statsStanding(&app->session, &standing, &cause) &&
        !errorIsSet(&app->saver.warning)) {
        saverWarn(&app->saver, app->session.type->name, "No records", &cause);
    }
    Next next = view.end(view.state, standing.data);
    strbufFree(&standing);
    return next;
}

static Next playMove(App *app, View view)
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
        countIfOver(app);
        next = view.show(view.state);
    }
    return next;
}

Next playGame(App *app, View view)
{
    MoveLog *log = &app->session.log;
    countIfOver(app); // a save may hold the last move, and not yet the result
    Next next = view.begin(view.state);
    while (next == NEXT_GO_ON && !sessionIsOver(&app->session)) {
        next = playMove(app, view);
    }
    if (isDaily(app) && sessionIsOver(&app->session)) {
        app->parting.length = 0;
        dailyShare(&app->session, &app->parting);
    }
    if (next == NEXT_GO_ON) {
        next = showResult(app, view);
    }
    free(view.state);
    if (!log->finished && !errorIsSet(&app->error)) {
        log->saving = UNSAVED; // the clock has moved on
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
