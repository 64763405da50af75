#include "common/app/session.h"

#include <stdio.h>

#include "common/app/launch.h"
#include "common/table/menu.h"
#include "common/base/rng.h"

enum { OUTPUT_BUFFER_SIZE = 16384 };

void sessionReport(const Session *session, const char *text)
{
    char clean[PROBLEM_SIZE];
    utf8Clean(clean, sizeof clean, text, false);
    fprintf(stderr, "%s: %s\n", session->program->name, clean);
}

void sessionWarn(Session *session, const char *heading, const Problem *problem)
{
    char *warning = session->table.warning;
    if (*warning == '\0') { // or the same one would come after every move
        textFormat(warning, TABLE_MESSAGE_SIZE, "%s: %s", heading,
                   problem->text);
        sessionReport(session, warning);
    }
}

// The console's ByteSource. All that the user should have is sent, and the
// game is saved, just before each wait: once for a whole script, not each line.
static long awaitInput(void *context, unsigned char *buffer, size_t size)
{
    Session *session = context;
    sessionSave(session);
    if (!consoleFlush(&session->problem)) {
        session->status = STATUS_FAILED;
        return 0;
    }
    return systemRead(buffer, size);
}

void sessionOpen(Session *session, const Program *program, int argc,
                 char *argv[])
{
    static char output[OUTPUT_BUFFER_SIZE];
    argv = systemStart(argc, argv);
    setvbuf(stdout, output, _IOFBF, sizeof output);
    session->program = session->table.program = program;
    session->status = launch(session, argc, argv);

    bool ascii = sessionGet(session, OPT_ASCII);
    session->screenRows = systemIsTerminal(stdout) ? ttySize().height : 0;
    session->console.asciiOnly = session->screenRows > 0 && !systemIsUtf8();
    session->console.interactive = systemIsTerminal(stdin);
    session->ascii = ascii || session->console.asciiOnly;
    session->table.screen.look = screenLook(ascii);
    linesOpen(&session->console.reader, awaitInput, session);
    if (session->console.interactive) { // detecting it waits for a second byte
        session->console.reader.encoding = UTF_8;
    }
}

long sessionGet(const Session *session, int option)
{
    return session->settings.of[option].number;
}

bool sessionIsWatched(const Session *session)
{
    return session->mode != MODE_SIMULATE && !session->replaying &&
           session->status == STATUS_OK;
}

Reply sessionRead(Session *session, const char *example, bool blankIsText)
{
    Problem problem;
    Reply reply =
        consoleRead(&session->console, example, blankIsText, &problem);
    if (session->status != STATUS_OK) { // the output failed
        return REPLY_FAILED;
    }
    if (reply == REPLY_QUIT) {
        session->table.next = NEXT_QUIT;
    } else if (reply == REPLY_FAILED) {
        session->status = STATUS_FAILED;
        session->problem = problem;
        if (session->screenRows > 0) {
            putchar('\n'); // so that the message does not follow the prompt
        }
    }
    return reply;
}

// Seeds follow a congruential sequence that meets all 2^31 before it repeats.
static Next nextSimulated(Session *session)
{
    long wanted = sessionGet(session, OPT_SIMULATE);
    tallyShowProgress(&session->tally, wanted);
    if (session->tally.games == wanted) {
        tallyPrint(&session->tally);
        return NEXT_QUIT;
    }
    long *seed = &session->settings.of[OPT_SEED].number;
    *seed = (long)(((uint32_t)*seed * 1103515245U + 12345U) & SEED_MAX);
    return NEXT_SAME_DEAL;
}

static Next openMenu(Session *session)
{
    Settings saved = session->settings;
    bool canContinue = loadUnfinished(session, &saved);
    Next next = menuShow(&session->table, &session->settings, canContinue);
    if (next == NEXT_SAVED_GAME) {
        session->settings = saved;
        session->source = session->save;
    } else if (next == NEXT_NEW_DEAL && !canContinue) {
        setAsideUnfinished(session); // another window may have saved meanwhile
    }
    return next;
}

static void drawSeed(Session *session)
{
    Rng rng = rngStream(systemEntropy(), 0);
    long seed = (long)rngSeed(&rng);
    session->settings.of[OPT_SEED].number = seed;
    if (session->mode == MODE_TEXT) {
        printf("Seed: %ld\n", seed);
    } else if (session->mode == MODE_SIMULATE) {
        printf("seed: %ld\n", seed);
    }
}

// Saves the game that was under way, and finds out what follows it.
static Next leaveGame(Session *session)
{
    // The clock has moved on, unless the game was saved as finished.
    session->unsaved =
        !(sessionGet(session, OPT_FINISHED) && session->table.saved);
    sessionSave(session);
    session->playing = false;
    if (session->mode == MODE_SIMULATE) {
        return nextSimulated(session);
    }
    return session->mode == MODE_TABLE ? session->table.next : NEXT_QUIT;
}

bool sessionNextGame(Session *session)
{
    Next next = session->playing ? leaveGame(session) : session->next;
    if (session->status != STATUS_OK) {
        return false;
    }
    if (next == NEXT_MENU) {
        next = openMenu(session);
    }
    if (next == NEXT_QUIT) {
        return false;
    }
    if (next != NEXT_SAVED_GAME) {
        optionsReset(session->program->options, FOR_PROGRESS,
                     &session->settings);
        movesFree(&session->list);
    }
    if (next == NEXT_NEW_DEAL || sessionGet(session, OPT_SEED) == SEED_RANDOM) {
        drawSeed(session);
    }
    sessionBeginMoves(session);
    return true;
}

Status sessionClose(Session *session)
{
    screenClose(&session->table.screen);
    Problem lostOutput;
    if (!consoleFlush(&lostOutput) && session->status == STATUS_OK) {
        session->status = STATUS_FAILED;
        session->problem = lostOutput;
    }
    if (session->status == STATUS_OK && ttyIsGone()) {
        session->status = STATUS_FAILED;
        problemSet(&session->problem, "the terminal has gone");
    }
    if (session->status != STATUS_OK) {
        sessionReport(session, session->problem.text);
    }
    fflush(stderr);
    movesFree(&session->list);
    textFree(&session->savePath);
    textFree(&session->recordsPath);
    ttyPassOnSignal();
    return session->status;
}
