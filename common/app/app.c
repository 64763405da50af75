#include "common/app/app.h"

#include "common/app/version.h"

static void sayHowToResume(const App *app)
{
    const OptionValue *of = app->session.options.of;
    const char *how = "with --spoken --resume";
    if (app->hasOwnSaver) {
        how = "in the same way";
    } else if (of[OPT_SAVE].given || of[OPT_RESUME].path != NULL) {
        how = "with --spoken --resume and the name of its file";
    }
    printf("The game is saved. To go on with it, start again %s.\n", how);
}

static void runText(App *app)
{
    Session *session = &app->session;
    Console console;
    consoleOpen(&console, saveBeforeWaiting(app), &app->error);
    if (session->game == NULL && !sessionHasOwnSave(session)) {
        if (session->type->completeOptions(&session->options, &console) !=
            NEXT_GO_ON) {
            return;
        }
        drawSeed(&session->options, "Seed");
    }
    if (session->game == NULL && !appDeal(app, &app->error)) {
        return;
    }
    playGame(app, session->type->textView(session, &console));
    if (keepsResults(&session->options) && sessionIsUnderWay(session) &&
        session->log.saving == SAVED) {
        sayHowToResume(app);
    }
}

static void printStats(App *app)
{
    StrBuf text = {0};
    statsAll(&app->session, &text, &app->error);
    consolePrint(text.data);
    strbufFree(&text);
}

static Status run(App *app, int argc, char *argv[])
{
    static char heldErrors[BUFSIZ];
    const GameType *type = app->session.type;
    Options *options = &app->session.options;
    if (!startupOptions(&app->session, argc, argv, &app->error)) {
        return STATUS_BAD_OPTION;
    }
    if (options->of[OPT_PLAY].given) {
        // Hold messages until the end: the table would erase them.
        setvbuf(stderr, heldErrors, _IOFBF, sizeof heldErrors);
    }
    Status status = STATUS_OK;
    if (options->of[OPT_HELP].given) {
        printf("Usage: %s [OPTION]...\n%s", type->name, type->help);
    } else if (options->of[OPT_VERSION].given) {
        printf("%s %s\n", type->name, VERSION);
    } else if (options->of[OPT_STATS].given) {
        printStats(app);
    } else if (options->of[OPT_SIMULATE].given) {
        simulate(&app->session, &app->error);
    } else if (type->runCommand == NULL || !type->runCommand(app, &status)) {
        status = startupFiles(app);
        if (status == STATUS_OK) {
            (options->of[OPT_PLAY].given ? runTable : runText)(app);
        }
        fputs(app->parting.data != NULL ? app->parting.data : "", stdout);
    }
    bool failed = status == STATUS_OK &&
                  (errorIsSet(&app->error) || !consoleFlush(&app->error));
    return failed ? STATUS_FAILED : status;
}

int appMain(const GameType *type, int argc, char *argv[])
{
    App app = {.session = {.type = type}};
    systemStart();
    Status status = run(&app, argc, systemArguments(argc, argv));
    fflush(stdout);
    if (status != STATUS_OK) {
        errorPrint(type->name, &app.error);
    }
    fflush(stderr);
    sessionFree(&app.session);
    strbufFree(&app.parting);
    ttyPassOnSignal();
    return (int)status;
}
