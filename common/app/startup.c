#include "common/app/app.h"

static const Clash CLASHES[] = {{"stats", "simulate", "play", "save", "resume"},
                                {"simulate", "play", "save", "resume"},
                                {"spoken", "play"},
                                {0}};

static bool checkClashes(const Options *options, const Clash *clashes,
                         Error *error)
{
    for (const Clash *clash = clashes; clash && **clash; clash++) {
        for (const char *const *other = *clash + 1; *other; other++) {
            if (optionValue(options, **clash)->given &&
                optionValue(options, *other)->given) {
                return errorSet(error, "--%s takes no --%s", **clash, *other);
            }
        }
    }
    return true;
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
    const GameType *type = session->type;
    if (!checkClashes(&session->options, CLASHES, error) ||
        !checkClashes(&session->options, type->clashes, error)) {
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
    return type->checkOptions(&session->options, error);
}

Status startupLoad(App *app, const char *which)
{
    const Options asked = app->session.options;
    if (saverLoad(&app->saver, &app->session, &app->error) != STORE_READ) {
        return STATUS_FAILED;
    }
    for (const OptionSpec *spec = asked.specs; spec->name != NULL; spec++) {
        const OptionValue *wanted = &asked.of[spec->id];
        if (wanted->given &&
            !optionValuesAgree(wanted, &app->session.options.of[spec->id])) {
            errorSet(&app->error, "--%s cannot change in a game that %s",
                     spec->name, which);
            return STATUS_BAD_OPTION;
        }
    }
    return STATUS_OK;
}

Status startupFiles(App *app)
{
    const OptionValue *of = app->session.options.of;
    const OptionValue *resume = &of[OPT_RESUME];
    if (resume->path != NULL) {
        app->saver = saverAt(app->session.type, resume->path);
    } else if (resume->given || keepsResults(&app->session.options)) {
        app->saver = saverNamed(app->session.type, USUAL_SAVE);
    }
    Status status =
        resume->given ? startupLoad(app, "--resume continues") : STATUS_OK;
    Error cause;
    if (status == STATUS_OK && of[OPT_SAVE].given &&
        !saverMove(&app->saver, &app->session, of[OPT_SAVE].path, &cause)) {
        app->error = cause;
        return STATUS_FAILED;
    }
    return status;
}
