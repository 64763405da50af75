#include "common/app/startup.h"

#include "common/os/files.h"

bool startupOptions(Session *session, int argc, char *argv[], Error *error)
{
    const OptionValue *of = session->options.of;
    session->options = optionsDefault(session->type->options);
    if (!optionsParse(&session->options, argc, argv, error)) {
        return false;
    }
    if (of[OPT_HELP].given || of[OPT_VERSION].given) {
        return true;
    }
    if (of[OPT_SIMULATE].given &&
        (of[OPT_PLAY].given || of[OPT_SAVE].given || of[OPT_RESUME].given)) {
        return errorSet(error,
                        "--simulate takes no --play, --save or --resume");
    }
    if (of[OPT_PLAY].given && !ttyIsCapable()) {
        return errorSet(error,
                        "--play needs a terminal that can move its cursor%s; "
                        "leave it out for the text game",
                        TTY_ADVICE);
    }
    return session->type->checkOptions(&session->options, error);
}

static bool resumesTablesGame(const Options *options)
{
    return options->of[OPT_RESUME].given && !options->of[OPT_RESUME].path;
}

bool startupWantsTable(const Options *options)
{
    return options->of[OPT_PLAY].given ||
           (resumesTablesGame(options) && ttyIsCapable());
}

static Status resume(Session *session, const char *path, Error *error)
{
    const Options asked = session->options;
    if (path == NULL) {
        errorSet(error, "no saved game: no folder to keep it in");
        return STATUS_FAILED;
    }
    if (saveRead(session, path, error) != STORE_READ) {
        return STATUS_FAILED;
    }
    for (const OptionSpec *spec = asked.specs; spec->name != NULL; spec++) {
        const OptionValue *wanted = &asked.of[spec->id];
        if (wanted->given &&
            !optionValuesAgree(wanted, &session->options.of[spec->id])) {
            errorSet(error,
                     "--%s cannot change in a game that --resume continues",
                     spec->name);
            return STATUS_BAD_OPTION;
        }
    }
    return STATUS_OK;
}

// A file that cannot be read as a save is never written over.
static bool canSaveIn(const Session *session, const char *path, Error *error)
{
    if (path == NULL) {
        return errorSet(error, "no folder to save in");
    }
    Session scratch = {session->type, session->options, {0}, NULL};
    Error cause;
    bool refused = saveRead(&scratch, path, &cause) == STORE_REFUSED;
    sessionFree(&scratch);
    Store store = {path, session->type->name, "save"};
    return (!refused && storeMayWrite(&store, &cause)) ||
           errorSet(error, "%s", cause.text);
}

Status startupFiles(Session *session, Saver *saver, Error *error)
{
    const char *program = session->type->name;
    const OptionValue *of = session->options.of;
    const char *source = of[OPT_RESUME].path;
    if (source != NULL) {
        strbufAppend(&saver->path, source);
    } else if (of[OPT_PLAY].given || of[OPT_RESUME].given) {
        saver->inStateFolder = fileStatePath(program, "save", &saver->path);
    }
    if (of[OPT_RESUME].given) {
        Status status = resume(session, saver->path.data, error);
        if (status != STATUS_OK) {
            return status;
        }
        saver->mayReplace = !of[OPT_SAVE].given ||
                            fileIsSame(saver->path.data, of[OPT_SAVE].path);
        session->progress.saving = saver->mayReplace ? SAVED : UNSAVED;
    }
    if (of[OPT_SAVE].given) {
        saver->path.length = 0;
        saver->inStateFolder = false;
        strbufAppend(&saver->path, of[OPT_SAVE].path);
        return canSaveIn(session, saver->path.data, error) ? STATUS_OK
                                                           : STATUS_FAILED;
    }
    // The user did not name the table's own file, so it costs only the saving.
    Error cause;
    if (of[OPT_PLAY].given && !of[OPT_RESUME].given &&
        !canSaveIn(session, saver->path.data, &cause)) {
        saverWarn(saver, program, "Not saving", &cause);
        strbufFree(&saver->path);
    }
    return STATUS_OK;
}
