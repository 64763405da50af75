#include "common/app/session.h"

#include "common/base/alloc.h"

void sessionStart(Session *session)
{
    sessionFree(session);
    session->game = allocate(session->type->gameSize);
    session->type->start(session->game, &session->options);
}

bool sessionDeal(Session *session, Error *error)
{
    sessionFree(session);
    if (session->type->prepareDeal != NULL &&
        !session->type->prepareDeal(&session->options, error)) {
        return false;
    }
    sessionStart(session);
    return true;
}

void sessionRestart(Session *session)
{
    bool seen = session->log.numMoves > 0 || session->log.replayed;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        seen = seen || session->log.hints[seat] > 0;
    }
    sessionStart(session);
    session->log.replayed = seen;
}

Session sessionLike(const Session *session)
{
    return (Session){.type = session->type, .options = session->options};
}

bool sessionPlay(Session *session, Move move)
{
    if (!session->type->play(session->game, move)) {
        return false;
    }
    logAddMove(&session->log, move);
    return true;
}

bool sessionIsOver(const Session *session)
{
    return session->type->toMove(session->game) == NOBODY;
}

bool sessionIsUnderWay(const Session *session)
{
    return session->log.numMoves > 0 && !sessionIsOver(session);
}

bool sessionIsPermanent(const Session *session)
{
    return session->game != NULL && session->type->isPermanent != NULL &&
           session->type->isPermanent(&session->options);
}

void sessionFree(Session *session)
{
    if (session->game != NULL && session->type->clear != NULL) {
        session->type->clear(session->game);
    }
    free(session->game);
    session->game = NULL;
    logFree(&session->log);
}
