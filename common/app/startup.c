#include "common/app/startup.h"

#include "common/app/choices.h"
#include "memory/daily/daily.h"
#include "common/input/command_line.h"
#include "common/os/files.h"

// The first option of each row cannot go with any of the others.
static const char *const CLASHES[][8] = {
    {"stats", "simulate", "play", "save", "resume", "review", "daily"},
    {"review", "simulate", "save", "resume", "daily"},
    {"daily", "simulate", "save", "resume", "seed"},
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

// The daily deal is personal, so it goes by the name that the menu has.
static void recallName(Session *session)
{
    Options recalled = session->options;
    size_t name = optionFind(&recalled, "name1")->id;
    choicesRecall(session->type, &recalled, &(Error){0});
    session->options.of[name] = recalled.of[name];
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
    if (of[OPT_DAILY].given) {
        recallName(session);
        dailySetUp(session->type, &session->options);
    }
    return session->type->checkOptions(&session->options, error);
}

static Status load(Session *session, const char *path, Error *error)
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
            errorSet(error, "--%s cannot change in a game that %s", spec->name,
                     asked.of[OPT_REVIEW].given ? "is over"
                                                : "--resume continues");
            return STATUS_BAD_OPTION;
        }
    }
    return STATUS_OK;
}

static Status loadForReview(Session *session, Saver *saver, Error *error)
{
    if (saver->inStateFolder) {
        Session player = *session;
        recallName(&player);
        dailyChooseIfLater(&player, &saver->path);
    }
    Status status = load(session, saver->path.data, error);
    if (status == STATUS_OK && !sessionIsOver(session)) {
        errorSet(error,
                 "the game in %.600s is not finished, so a review would "
                 "give cards away",
                 saver->path.data);
        status = STATUS_FAILED;
    }
    strbufFree(&saver->path);
    return status;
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
    int opens = of[OPT_REVIEW].given ? OPT_REVIEW : OPT_RESUME;
    if (of[opens].path != NULL) {
        strbufAppend(&saver->path, of[opens].path);
    } else if (of[OPT_PLAY].given || of[opens].given) {
        saver->inStateFolder = fileStatePath(program, "save", &saver->path);
    }
    if (of[OPT_REVIEW].given) {
        return loadForReview(session, saver, error);
    }
    if (of[OPT_RESUME].given) {
        Status status = load(session, saver->path.data, error);
        if (status != STATUS_OK) {
            return status;
        }
        saver->mayReplace = !of[OPT_SAVE].given ||
                            fileIsSame(saver->path.data, of[OPT_SAVE].path);
        session->log.saving = saver->mayReplace ? SAVED : UNSAVED;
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
