#include "common/app/launch.h"

#include <stdio.h>
#include <string.h>

#include "common/os/files.h"
#include "common/app/version.h"

static bool given(const Session *session, int option)
{
    return session->settings.of[option].given;
}

static bool checkOptions(Session *session)
{
    Settings *settings = &session->settings;
    if (given(session, OPT_SIMULATE)) {
        if (given(session, OPT_PLAY) || given(session, OPT_SAVE) ||
            given(session, OPT_RESUME)) {
            return problemSet(&session->problem,
                              "--simulate takes no --play, --save or --resume");
        }
        if (!given(session, OPT_SEED)) {
            settings->of[OPT_SEED].number = 0;
        }
    }
    if (given(session, OPT_PLAY) && !ttyIsCapable()) {
        return problemSet(&session->problem,
                          "--play needs a terminal that can move its cursor; "
                          "leave it out for the text game");
    }
    return session->program->prepare(settings, &session->problem);
}

static Mode chooseMode(const Session *session)
{
    const Setting *resume = &session->settings.of[OPT_RESUME];
    if (given(session, OPT_SIMULATE)) {
        return MODE_SIMULATE;
    }
    bool tablesGame = resume->given && resume->path == NULL;
    return given(session, OPT_PLAY) || (tablesGame && ttyIsCapable())
               ? MODE_TABLE
               : MODE_TEXT;
}

// Settles which file is read and which is written. The table's own is the
// default for both.
static void choosePaths(Session *session)
{
    const char *name = session->program->name;
    const Setting *resume = &session->settings.of[OPT_RESUME];
    const Setting *save = &session->settings.of[OPT_SAVE];
    if ((session->mode == MODE_TABLE || (resume->given && !resume->path)) &&
        fileStateFolder(name, &session->savePath)) {
        textAdd(&session->recordsPath, "%srecords", session->savePath.data);
        textAppend(&session->savePath, "save");
    }
    const char *source = resume->path ? resume->path : session->savePath.data;
    session->source = (Store){source, name, "save"};
    session->save = (Store){save->given ? save->path : source, name, "save"};
}

static StoreStatus load(Session *session, const Store *store,
                        Settings *settings)
{
    return saveRead(store, session->program->options, settings, &session->list,
                    &session->problem);
}

bool loadUnfinished(Session *session, Settings *settings)
{
    return session->save.path != NULL &&
           load(session, &session->save, settings) == STORE_READ &&
           !settings->of[OPT_FINISHED].number && session->list.count > 0;
}

// A file that cannot be read as a save is never written over. That is fatal
// if the user named it. The table's own file only costs the saving.
static bool checkSaveFile(Session *session)
{
    Settings scratch = session->settings;
    bool usable = session->save.path != NULL
                      ? load(session, &session->save, &scratch) != STORE_REFUSED
                      : problemSet(&session->problem, "no folder to save in");
    if (usable || given(session, OPT_SAVE)) {
        return usable;
    }
    sessionWarn(session, "Not saving", &session->problem);
    session->save.path = NULL;
    return true;
}

void setAsideUnfinished(Session *session)
{
    Settings old = session->settings;
    if (loadUnfinished(session, &old)) {
        Text path = {0};
        textAdd(&path, "%s.previous", session->save.path);
        Store aside = {path.data, session->program->name, "save"};
        if (!saveWrite(&aside, session->program->options, &old, &session->list,
                       &session->problem)) {
            sessionWarn(session, "Not saving", &session->problem);
            session->save.path = NULL;
        } else if (systemIsTerminal(stderr)) {
            problemSet(&session->problem, "an unfinished game was moved to %s",
                       path.data);
            sessionReport(session, session->problem.text);
        }
        textFree(&path);
    }
}

static Status resume(Session *session)
{
    const Settings asked = session->settings;
    if (session->source.path == NULL) {
        problemSet(&session->problem, "no saved game: no folder to keep it in");
        return STATUS_FAILED;
    }
    if (load(session, &session->source, &session->settings) != STORE_READ) {
        return STATUS_FAILED;
    }
    for (const Option *option = session->program->options; option->name;
         option++) {
        const Setting *wanted = &asked.of[option->id];
        const Setting *saved = &session->settings.of[option->id];
        if (wanted->given && (wanted->number != saved->number ||
                              strcmp(wanted->name, saved->name) != 0)) {
            problemSet(&session->problem,
                       "--%s cannot change in a game that --resume continues",
                       option->name);
            return STATUS_BAD_OPTION;
        }
    }
    session->next = NEXT_SAVED_GAME;
    return STATUS_OK;
}

static bool describesGame(const Session *session)
{
    const Option *option = session->program->options;
    while (option->name != NULL &&
           !(option->scope == FOR_GAME && given(session, option->id))) {
        option++;
    }
    return option->name != NULL;
}

Status launch(Session *session, int argc, char *argv[])
{
    const Program *program = session->program;
    session->next = NEXT_QUIT;
    if (!optionsParse(program->options, argc, argv, &session->settings,
                      &session->problem)) {
        return STATUS_BAD_OPTION;
    }
    if (given(session, OPT_HELP)) {
        printf("Usage: %s [OPTION]...\n", program->name);
        optionsPrintHelp(program->options);
        fputs(program->helpFooter, stdout);
        return STATUS_OK;
    }
    if (given(session, OPT_VERSION)) {
        printf("%s %s\n", program->name, VERSION);
        return STATUS_OK;
    }
    if (!checkOptions(session)) {
        return STATUS_BAD_OPTION;
    }

    session->mode = chooseMode(session);
    bool table = session->mode == MODE_TABLE;
    if (table) { // holds messages until the table has gone, lest it wipe them
        static char held[BUFSIZ];
        setvbuf(stderr, held, _IOFBF, sizeof held);
    }
    choosePaths(session);
    bool resuming = given(session, OPT_RESUME);
    if ((given(session, OPT_SAVE) || (table && !resuming)) &&
        !checkSaveFile(session)) {
        return STATUS_FAILED;
    }
    if (resuming) {
        if (given(session, OPT_SAVE) && session->source.path != NULL &&
            strcmp(session->source.path, session->save.path) != 0) {
            setAsideUnfinished(session);
        }
        return resume(session);
    }
    session->next =
        table && !describesGame(session) ? NEXT_MENU : NEXT_SAME_DEAL;
    if (session->next == NEXT_SAME_DEAL) {
        setAsideUnfinished(session);
    }
    return STATUS_OK;
}
