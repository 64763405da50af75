#include "memory/review/review.h"

#include "common/app/app.h"
#include "common/os/files.h"
#include "memory/daily/daily.h"
#include "memory/options.h"

// The usual save or the daily deal's, whichever was written last.
static Saver *openLastSave(const Session *session)
{
    Saver *saver = saverOpenNamed(session->type, USUAL_SAVE);
    StrBuf daily = {0};
    if (dailyFindSave(session, &daily) &&
        fileModified(daily.data) > fileModified(saverPath(saver))) {
        saverClose(saver);
        saver = saverOpen(daily.data);
    }
    strbufFree(&daily);
    return saver;
}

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
    app->saver = path != NULL ? saverOpen(path) : openLastSave(session);
    *status = startupLoad(app, "is over");
    if (*status != STATUS_OK) {
        return true;
    }
    if (!sessionIsOver(session)) {
        errorSet(&app->error,
                 "the game in %.600s is not finished, so a review would "
                 "give cards away",
                 saverPath(app->saver));
    } else if (of[OPT_PLAY].given) {
        visitTable(app, show);
    } else {
        reviewPrint(session);
    }
    return true;
}
