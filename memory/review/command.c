#include "memory/review/review.h"

#include "common/app/app.h"
#include "memory/daily/daily.h"

static void show(App *app, Table *table)
{
    reviewShow(&app->session, table);
}

bool reviewRun(App *app, Status *status)
{
    const Session *session = &app->session;
    const OptionValue *of = session->options.of;
    if (!of[OPT_REVIEW].given) {
        return false;
    }
    const char *path = of[OPT_REVIEW].path;
    app->saver = path != NULL ? saverAt(session->type, path)
                              : saverNamed(session->type, USUAL_SAVE);
    if (path == NULL) {
        Session player = sessionLike(session);
        dailyRecallName(&player);
        if (!attemptFindNewer(&player, &app->saver, &app->error)) {
            return true;
        }
    }
    *status = startupLoad(app, "is over");
    if (*status != STATUS_OK) {
        return true;
    }
    if (!sessionIsOver(session)) {
        errorSet(&app->error,
                 "the game in %.600s is not finished, so a review would "
                 "give cards away",
                 app->saver.file.path);
    } else if (of[OPT_PLAY].given) {
        visitTable(app, show);
    } else {
        reviewPrint(session, WHOLE_REVIEW);
    }
    return true;
}
