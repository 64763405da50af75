#include "common/app/session.h"

#include "common/os/files.h"

Saver saverAt(const GameType *type, const char *path)
{
    return (Saver){.file = storeAt(type->name, "save", path)};
}

Saver saverNamed(const GameType *type, const char *name)
{
    return (Saver){.file = storeNamed(type->name, "save", name)};
}

// A game that is finished twice, from a save that cannot be written, must get
// the same id both times. So only a new game's id is random.
void saverIdentify(const Saver *saver, Session *session)
{
    MoveLog *log = &session->log;
    if (log->id != NO_ID || log->finished) {
        return;
    }
    uint64_t salt = systemEntropy();
    if (sessionIsPermanent(session)) {
        salt = 0;
    } else if (log->saving == SAVED) {
        salt = saver->known + (uint64_t)fileModified(saver->file.path);
    }
    log->id = sessionMakeId(session, salt);
}

StoreStatus saverLoad(Saver *saver, Session *session, Error *error)
{
    MoveLog *log = &session->log;
    if (saver->file.path[0] == '\0') {
        errorSet(error, "no saved game: no folder to keep it in");
        return STORE_ABSENT;
    }
    StoreStatus status = saveRead(session, &saver->file, error);
    if (status == STORE_READ) {
        saver->known = sessionFingerprint(session);
        log->saving = SAVED;
        // Older releases gave no ids. Their games from the table still count,
        // and a permanent game may be one that they failed to record.
        if (log->id == NO_ID && sessionIsPermanent(session)) {
            log->id = sessionMakeId(session, 0);
            log->unrecorded = log->finished && sessionIsOver(session);
        } else if (saver->file.inStateFolder || log->elapsed > 0) {
            saverIdentify(saver, session);
        }
    }
    return status;
}

bool saverMove(Saver *saver, Session *session, const char *path, Error *error)
{
    Session old = sessionLike(session);
    saver->file = saverAt(session->type, path).file;
    StoreStatus status = saveRead(&old, &saver->file, error);
    // The player has seen the file's game only if it is the one just resumed.
    if (sessionFingerprint(&old) != saver->known) {
        saver->known = 0;
    }
    session->log.saving = UNSAVED;
    sessionFree(&old);
    return !storeFailed(status) && storeMayWrite(&saver->file, error);
}

static bool wouldBeLost(const Saver *saver, const Session *old)
{
    return old->log.unrecorded ||
           (sessionIsUnderWay(old) && sessionFingerprint(old) != saver->known);
}

// FILE.previous, with the number after it unless that is 1.
static Store previousOf(Store file, int number)
{
    size_t length = strlen(file.path);
    snprintf(file.path + length, sizeof file.path - length,
             number > 1 ? ".previous.%d" : ".previous", number);
    return file;
}

// Writes a game to the first free name of FILE.previous.2, FILE.previous.3 and
// so on.
static bool writeNumbered(const Session *game, Store file, Error *error)
{
    for (int number = 2;; number++) {
        Store numbered = previousOf(file, number);
        StoreStatus status = storeRead(&numbered, NULL, NULL, NULL, error);
        if (status == STORE_ABSENT || status == STORE_UNREADABLE) {
            return status == STORE_ABSENT && saveWrite(game, &numbered, error);
        }
    }
}

// Keeps the old game as FILE.previous, and gives a number to a game that was
// there. When two windows take turns to save, each finds its own game there.
// That needs no number and no message, since it is about to be saved again.
static bool setAside(const Saver *saver, const Session *old, Error *error)
{
    Store previous = previousOf(saver->file, 1);
    Session older = sessionLike(old);
    bool kept = !storeFailed(saveRead(&older, &previous, error)) &&
                (!wouldBeLost(saver, &older) ||
                 writeNumbered(&older, saver->file, error)) &&
                saveWrite(old, &previous, error);
    if (kept && sessionFingerprint(&older) != saver->known &&
        systemIsTerminal(stderr)) {
        errorSet(error, "an %s game was moved to %s",
                 old->log.unrecorded ? "unrecorded" : "unfinished",
                 previous.path);
        errorPrint(old->type->name, error);
    }
    sessionFree(&older);
    return kept;
}

// Whether the file holds the session's game, though perhaps at another move.
static bool isSameGame(const Saver *saver, const Session *old,
                       const Session *session)
{
    GameId id = old->log.id;
    if (sessionIsPermanent(old)) {
        return sessionIsPermanent(session) &&
               (id == session->log.id ||
                sessionMakeId(old, 0) == sessionMakeId(session, 0));
    }
    return saver->known != 0 && id != NO_ID && id == session->log.id;
}

// Records the old game or sets it aside, so that another can take its file.
static bool makeRoom(const Saver *saver, const Session *old, Error *error)
{
    if (sessionIsPermanent(old)) {
        return errorSet(error, "the game in %.600s is never replaced",
                        saver->file.path);
    }
    return !wouldBeLost(saver, old) ||
           (old->log.unrecorded && resultsRecord(old)) ||
           (storeMayWrite(&saver->file, error) && setAside(saver, old, error));
}

// Writes the session over the game that the file has now, if it may.
static bool replace(Saver *saver, const Session *old, Session *session,
                    Error *error)
{
    if (!isSameGame(saver, old, session)) {
        if (!makeRoom(saver, old, error)) {
            return false;
        }
    } else if (sessionFingerprint(old) != saver->known &&
               sessionFingerprint(old) != sessionFingerprint(session)) {
        // Another window has made moves in this game since we last saved it.
        if (sessionFingerprint(session) == saver->known) {
            return true; // we have made none, so its moves stay
        }
        session->log.replayed = true;
        if (sessionIsOver(old)) {
            return errorSet(error, "this game was finished in another window");
        }
    }
    if (!saveWrite(session, &saver->file, error)) {
        return false;
    }
    saver->known = sessionFingerprint(session);
    return true;
}

void saverSave(Saver *saver, Session *session)
{
    if (saver->file.program == NULL || session->game == NULL ||
        session->log.saving != UNSAVED) {
        return;
    }
    // The file is read before every write, since another window may have used
    // it.
    Session old = sessionLike(session);
    Error error;
    if (!storeFailed(saveRead(&old, &saver->file, &error)) &&
        replace(saver, &old, session, &error)) {
        session->log.saving = SAVED;
        warningWithdraw("Not saved");
    } else {
        session->log.saving = SAVE_FAILED;
        warningGive(session->type->name, "Not saved", &error);
    }
    sessionFree(&old);
}

// Mark the save as finished before recording the result, and as recorded only
// after. Whichever step fails, the save shows what is left to do.
void saverFinish(Saver *saver, Session *session)
{
    MoveLog *log = &session->log;
    bool justEnded = !log->finished;
    if (justEnded) {
        log->finished = true;
        log->finishedOn = dateToday();
        log->unrecorded = log->id != NO_ID;
        log->saving = UNSAVED;
        saverSave(saver, session);
    }
    if (log->unrecorded && resultsRecord(session)) {
        log->unrecorded = false;
        log->saving = UNSAVED;
        saverSave(saver, session);
    } else if (log->unrecorded && justEnded &&
               !(log->saving == SAVED && saver->file.inStateFolder)) {
        // Only the state folder is searched for results that wait, so a copy
        // goes there. If that fails too, the next game must set this one aside.
        Store usual = saverNamed(session->type, USUAL_SAVE).file;
        if (*usual.path == '\0' ||
            !writeNumbered(session, usual, &(Error){0})) {
            saver->known = 0;
        }
    }
}

// Records the result that waits in the save of this name, if one does. If it
// must go on waiting, it is added to `waiting`.
static bool catchUp(const Session *session, const char *name, History *waiting,
                    Error *error)
{
    Saver saver = saverNamed(session->type, name);
    Session saved = sessionLike(session);
    Error cause;
    bool wasRead = saverLoad(&saver, &saved, &cause) != STORE_UNREADABLE ||
                   errorSet(error, "%s", cause.text);
    if (saved.log.unrecorded) {
        saverFinish(&saver, &saved);
    }
    if (saved.log.unrecorded) {
        History people = resultsOfPeople(&saved);
        historyMerge(waiting, &people);
        historyFree(&people);
    }
    sessionFree(&saved);
    return wasRead;
}

bool saverReadHistory(const Session *session, History *history, Error *error)
{
    const GameType *type = session->type;
    StrBuf names = {0};
    History waiting = {0};
    bool whole = storeList(type->name, &names, error);
    for (size_t at = 0; at < names.length; at += strlen(names.data + at) + 1) {
        const char *name = names.data + at;
        if (startsWith(name, USUAL_SAVE) ||
            (type->ownSaves && startsWith(name, type->ownSaves->name))) {
            whole = catchUp(session, name, &waiting, error) && whole;
        }
    }
    whole = historyRead(type->name, history, error) && whole;
    historyMerge(history, &waiting);
    historyFree(&waiting);
    strbufFree(&names);
    return whole;
}
