#include "common/app/session.h"

#include "common/base/alloc.h"
#include "common/base/rng.h"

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

void sessionIdentify(Session *session)
{
    MoveLog *log = &session->log;
    if (log->id != NO_ID || log->finished) {
        return;
    }
    Rng hash = {log->numMoves > 0 ? (uint64_t)log->elapsed : systemEntropy()};
    const Options *options = &session->options;
    for (const OptionSpec *spec = options->specs; spec->name; spec++) {
        if (spec->scope == FOR_GAME && !optionIsDefault(options, spec)) {
            char value[NAME_SIZE];
            hash = rngMixText(hash, spec->name);
            hash = rngMixText(hash, optionFormat(options, spec, value));
        }
    }
    for (size_t i = 0; i < log->numMoves; i++) {
        hash = rngStream(hash.state, (uint64_t)log->moves[i]);
    }
    log->id = hash.state | 1; // so that it is not NO_ID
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

void sessionFree(Session *session)
{
    if (session->game != NULL && session->type->clear != NULL) {
        session->type->clear(session->game);
    }
    free(session->game);
    session->game = NULL;
    logFree(&session->log);
}
