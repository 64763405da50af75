#include "common/app/session.h"

#include "common/base/alloc.h"
#include "common/base/rng.h"

// Frees what the game holds, and its moves, but not the game's own memory.
static void clearGame(Session *session)
{
    if (session->game != NULL && session->type->clear != NULL) {
        session->type->clear(session->game);
    }
    free(session->log.moves);
    session->log = (MoveLog){0};
}

void sessionStart(Session *session)
{
    clearGame(session);
    if (session->game == NULL) {
        session->game = allocate(session->type->gameSize);
    }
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

uint64_t sessionFingerprint(const Session *session)
{
    const MoveLog *log = &session->log;
    Rng hash =
        rngStream(log->id, (uint64_t)session->options.of[OPT_SEED].number);
    hash = rngStream(hash.state, log->replayed);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        hash = rngStream(hash.state, (uint64_t)log->hints[seat]);
    }
    for (size_t i = 0; i < log->numMoves; i++) {
        hash = rngStream(hash.state, (uint64_t)log->moves[i]);
    }
    return hash.state;
}

GameId sessionMakeId(const Session *session, uint64_t salt)
{
    const Options *options = &session->options;
    Rng hash = {salt};
    for (const OptionSpec *spec = options->specs; spec->name; spec++) {
        if (spec->scope == FOR_GAME && !optionIsDefault(options, spec)) {
            char value[NAME_SIZE];
            hash = rngMixText(hash, spec->name);
            hash = rngMixText(hash, optionFormat(options, spec, value));
        }
    }
    return hash.state | 1; // so that it is not NO_ID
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
    MoveLog *log = &session->log;
    if (log->numMoves == log->capacity) {
        log->capacity = 2 * (log->capacity + 1);
        log->moves = reallocate(log->moves, log->capacity * sizeof(Move));
    }
    log->moves[log->numMoves++] = move;
    log->saving = UNSAVED;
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

bool sessionHasOwnSave(const Session *session)
{
    const OwnSaves *own = session->type->ownSaves;
    return own != NULL && optionValue(&session->options, own->name)->number;
}

bool sessionIsPermanent(const Session *session)
{
    return session->game != NULL && sessionHasOwnSave(session) &&
           session->type->ownSaves->isPermanent(&session->options);
}

void sessionFree(Session *session)
{
    clearGame(session);
    free(session->game);
    session->game = NULL;
}
