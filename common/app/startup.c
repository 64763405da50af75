#include "common/app/startup.h"

#include "common/app/warning.h"
#include "common/input/command_line.h"
#include "common/os/files.h"

#define USUAL_SAVE "save"

// The first option of each row cannot go with any of the others.
static const char *const CLASHES[][8] = {
    {"stats", "simulate", "play", "save", "resume", "review"},
    {"review", "simulate", "save", "resume"},
    {"spoken", "play"}};

static bool isGiven(const Options *options, const char *name)
{
    return optionFind(options, name) && optionValue(options, name)->given;
}

static bool checkClashes(const Options *options, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(CLASHES); i++) {
        for (const char *const *other = CLASHES[i] + 1; *other; other++) {
            if (isGiven(options, CLASHES[i][0]) && isGiven(options, *other)) {
                return errorSet(error, "--%s takes no --%s", CLASHES[i][0],
                                *other);
            }
        }
    }
    const OptionValue *of = options->of;
    return !of[OPT_SIMULATE].given ||
           !(of[OPT_PLAY].given || of[OPT_SAVE].given ||
             of[OPT_RESUME].given) ||
           errorSet(error, "--simulate takes no --play, --save or --resume");
}

bool startupOptions(Session *session, int argc, char *argv[], Error *error)
{
    OptionValue *of = session->options.of;
    session->options = optionsDefault(session->type->options);
    if (!commandLineParse(&session->options, argc, argv, error)) {
        return false;
    }
    if (of[OPT_HELP].given || of[OPT_VERSION].given) {
        return true;
    }
    if (!checkClashes(&session->options, error)) {
        return false;
    }
    if (of[OPT_PLAY].given && !ttyIsCapable()) {
        return errorSet(error,
                        "--play needs a terminal that can move its cursor%s; "
                        "leave it out for the text game",
                        TTY_ADVICE);
    }
    if (of[OPT_RESUME].given && of[OPT_RESUME].path == NULL &&
        !of[OPT_SPOKEN].given && ttyIsCapable()) {
        of[OPT_PLAY].given = true; // the table's game goes on at the table
    }
    const GameType *type = session->type;
    return (type->implyOptions == NULL ||
            type->implyOptions(&session->options, error)) &&
           type->checkOptions(&session->options, error);
}

void startupCatchUp(const Session *session)
{
    const GameType *type = session->type;
    StrBuf path = {0};
    if (fileStatePath(type->name, USUAL_SAVE, &path)) {
        saverCatchUp(path.data, session);
    }
    path.length = 0;
    if (type->findOwnSave != NULL && type->findOwnSave(session, &path)) {
        saverCatchUp(path.data, session);
    }
    strbufFree(&path);
}

static Status load(Session *session, Saver *saver, Error *error)
{
    const Options asked = session->options;
    if (saverLoad(saver, session, error) != STORE_READ) {
        return STATUS_FAILED;
    }
    for (const OptionSpec *spec = asked.specs; spec->name != NULL; spec++) {
        const OptionValue *wanted = &asked.of[spec->id];
        if (wanted->given &&
            !optionValuesAgree(wanted, &session->options.of[spec->id])) {
            errorSet(error, "--%s cannot change in a game that %s", spec->name,
                     asked.of[OPT_REVIEW].given ? "is over"
                                                : "--resume continues");
            return STATUS_BAD_OPTION;
        }
    }
    return STATUS_OK;
}

// With no file named, a review is of the game that was saved last.
static Status loadForReview(App *app)
{
    Session *session = &app->session;
    const GameType *type = session->type;
    StrBuf own = {0};
    if (session->options.of[OPT_REVIEW].path == NULL &&
        type->findOwnSave != NULL && type->findOwnSave(session, &own) &&
        fileModified(own.data) > fileModified(saverPath(app->saver))) {
        saverClose(app->saver);
        app->saver = saverOpen(own.data);
    }
    strbufFree(&own);
    Status status = load(session, app->saver, &app->error);
    if (status == STATUS_OK && !sessionIsOver(session)) {
        errorSet(&app->error,
                 "the game in %.600s is not finished, so a review would "
                 "give cards away",
                 saverPath(app->saver));
        status = STATUS_FAILED;
    }
    return status;
}

// A resumed game goes on in the file that --save names, and any other starts
// there. A file that cannot be read as a save is never written over.
static Status saveElsewhere(App *app, const char *path)
{
    Error cause;
    if (app->session.game == NULL || !fileIsSame(saverPath(app->saver), path)) {
        saverClose(app->saver);
        app->saver = saverOpen(path);
        app->session.log.saving = UNSAVED;
    }
    if (!saverCanWrite(app->saver, &app->session, &cause)) {
        app->error = cause;
        return STATUS_FAILED;
    }
    return STATUS_OK;
}

Status startupFiles(App *app)
{
    Session *session = &app->session;
    const OptionValue *of = session->options.of;
    const OptionValue *opens =
        &of[of[OPT_REVIEW].given ? OPT_REVIEW : OPT_RESUME];
    bool usual = opens->path == NULL && (opens->given || app->keepsResults);
    app->saver = usual ? saverOpenNamed(session->type, USUAL_SAVE)
                       : saverOpen(opens->path);
    if (of[OPT_REVIEW].given) {
        return loadForReview(app);
    }
    Status status = STATUS_OK;
    Error cause;
    if (of[OPT_RESUME].given) {
        status = load(session, app->saver, &app->error);
    }
    if (status == STATUS_OK && of[OPT_SAVE].given) {
        status = saveElsewhere(app, of[OPT_SAVE].path);
    } else if (usual && !of[OPT_RESUME].given &&
               !saverCanWrite(app->saver, session, &cause)) {
        // The user did not name this file, so it costs only the saving.
        warningGive(session->type->name, "Not saving", &cause);
        saverClose(app->saver);
        app->saver = saverOpen(NULL);
    }
    if (status == STATUS_OK && app->keepsResults && session->game == NULL) {
        startupCatchUp(session);
    }
    return status;
}
