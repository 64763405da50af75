#include "common/app/session.h"

#include "common/base/alloc.h"

void sessionStart(Session *session)
{
    sessionFree(session);
    session->game = allocate(session->type->gameSize);
    session->type->start(session->game, &session->options);
}

bool sessionPlay(Session *session, Move move)
{
    if (!session->type->play(session->game, move)) {
        return false;
    }
    progressAddMove(&session->progress, move);
    return true;
}

bool sessionIsOver(const Session *session)
{
    return session->type->toMove(session->game) == NOBODY;
}

bool sessionIsUnderWay(const Session *session)
{
    return session->progress.numMoves > 0 && !sessionIsOver(session);
}

void sessionFree(Session *session)
{
    if (session->game != NULL && session->type->clear != NULL) {
        session->type->clear(session->game);
    }
    free(session->game);
    session->game = NULL;
    progressFree(&session->progress);
}
