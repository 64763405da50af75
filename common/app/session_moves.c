// A save is trusted only once the game's own loop has played all its moves,
// unseen. Until then nothing is shown, and nothing is written.
#include "common/app/session.h"

void sessionBeginMoves(Session *session)
{
    session->playing = true;
    session->unsaved = true;
    session->moves = 0;
    session->replaying = session->list.count > 0;
    if (session->replaying) {
        session->unmute = systemMute(); // the course's rules print as they go
    }
    Table *table = &session->table;
    table->seed = sessionGet(session, OPT_SEED);
    table->elapsed = (Millis)sessionGet(session, OPT_SECONDS) * SECOND;
    table->next = NEXT_UNDECIDED;
    table->inProgress = false;
    table->steered = false;
}

bool sessionEndReplay(Session *session, const char *whyNot)
{
    if (!session->replaying) {
        return true;
    }
    session->replaying = false;
    systemUnmute(session->unmute);
    if (session->moves == session->list.count) {
        return true;
    }
    const SavedMove *move = &session->list.moves[session->moves];
    Problem cause;
    problemSet(&cause, "the move \"%s\" %s", move->text, whyNot);
    session->status = STATUS_FAILED;
    session->playing = false;
    return storeBlame(&session->source, move->line, cause.text,
                      &session->problem);
}

MoveSource sessionNextMove(Session *session, const char **saved)
{
    bool wasReplaying = session->replaying;
    if (wasReplaying && !session->offered &&
        session->moves < session->list.count) {
        session->offered = true;
        *saved = session->list.moves[session->moves].text;
        return FROM_SAVE;
    }
    if (!sessionEndReplay(session, "cannot be played here")) {
        return FROM_NOWHERE;
    }
    if (session->moves == MOVE_LIMIT) {
        session->status = STATUS_FAILED;
        problemSet(&session->problem, "stopped at the limit of 100,000 picks");
    }
    if (session->status != STATUS_OK || session->table.next != NEXT_UNDECIDED) {
        return FROM_NOWHERE;
    }
    if (session->mode == MODE_TABLE) {
        sessionSave(session); // if the game has just begun
    }
    return wasReplaying ? FROM_PLAYER_AT_LAST : FROM_PLAYER;
}

void sessionMoved(Session *session, const char *move)
{
    session->moves++;
    session->offered = false;
    session->console.idleLines = 0;
    session->table.inProgress = true;
    if (!session->replaying && session->save.path != NULL) {
        movesAdd(&session->list, move, 0);
        session->unsaved = true;
        if (session->mode == MODE_TABLE) {
            sessionSave(session);
        }
    }
}

void sessionSave(Session *session)
{
    if (!session->unsaved || !session->playing || session->replaying ||
        session->save.path == NULL) {
        return;
    }
    Table *table = &session->table;
    Millis seconds = table->elapsed / SECOND;
    session->settings.of[OPT_SECONDS].number =
        seconds < COUNT_MAX ? (long)seconds : COUNT_MAX;
    Problem problem;
    table->saved = saveWrite(&session->save, session->program->options,
                             &session->settings, &session->list, &problem);
    session->unsaved = false;
    if (table->saved) {
        table->warning[0] = '\0';
    } else {
        sessionWarn(session, "Not saved", &problem);
    }
}
