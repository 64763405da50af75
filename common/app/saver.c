#include "common/app/saver.h"

#include "common/app/results.h"
#include "common/app/warning.h"
#include "common/base/alloc.h"
#include "common/os/files.h"

struct Saver {
    StrBuf path;
    bool inStateFolder; // which is made when it is first needed
    // The fingerprint of the game that was last loaded or saved, or 0. Anything
    // else in the file is news to the player: it came from another window.
    uint64_t known;
};

Saver *saverOpen(const char *path)
{
    Saver *saver = allocate(sizeof *saver);
    if (path != NULL) {
        strbufAppend(&saver->path, path);
    }
    return saver;
}

Saver *saverOpenNamed(const GameType *type, const char *name)
{
    Saver *saver = saverOpen(NULL);
    saver->inStateFolder = fileStatePath(type->name, name, &saver->path);
    return saver;
}

void saverClose(Saver *saver)
{
    if (saver != NULL) {
        strbufFree(&saver->path);
    }
    free(saver);
}

const char *saverPath(const Saver *saver)
{
    return saver->path.data;
}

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
        salt = saver->known + (uint64_t)fileModified(saver->path.data);
    }
    log->id = sessionMakeId(session, salt);
}

StoreStatus saverLoad(Saver *saver, Session *session, Error *error)
{
    if (saver->path.data == NULL) {
        errorSet(error, "no saved game: no folder to keep it in");
        return STORE_ABSENT;
    }
    StoreStatus status = saveRead(session, saver->path.data, error);
    if (status == STORE_READ) {
        saver->known = sessionFingerprint(session);
        session->log.saving = SAVED;
        // A game from the table counts, though an older release gave it no id.
        if (saver->inStateFolder || session->log.elapsed > 0) {
            saverIdentify(saver, session);
        }
    }
    return status;
}

bool saverCanWrite(const Saver *saver, const Session *session, Error *error)
{
    const char *path = saver->path.data;
    if (path == NULL) {
        return errorSet(error, "no folder to save in");
    }
    Session old = sessionLike(session);
    bool isSave = saveRead(&old, path, error) != STORE_REFUSED;
    sessionFree(&old);
    return isSave &&
           storeMayWrite(&(Store){path, session->type->name, "save"}, error);
}

static bool wouldBeLost(const Saver *saver, const Session *old)
{
    return old->log.unrecorded ||
           (sessionIsUnderWay(old) && sessionFingerprint(old) != saver->known);
}

// Keeps the old game as FILE.previous. A game that was there moves to the first
// of FILE.previous.2, FILE.previous.3 and so on that is free. If that game is
// the player's own, two windows are taking turns, and it is about to be saved.
static bool setAside(const Saver *saver, const Session *old, Error *error)
{
    StrBuf previous = {0};
    StrBuf numbered = {0};
    strbufPrintf(&previous, "%s.previous", saver->path.data);
    Session older = sessionLike(old);
    bool kept = saveRead(&older, previous.data, error) != STORE_REFUSED;
    if (wouldBeLost(saver, &older)) {
        Store store = {NULL, old->type->name, "save"};
        long number = 2;
        do {
            numbered.length = 0;
            strbufPrintf(&numbered, "%s.%ld", previous.data, number++);
            store.path = numbered.data;
        } while (fileModified(store.path) != 0 ||
                 storeRead(&store, NULL, NULL, error) == STORE_READ);
        kept = saveWrite(&older, numbered.data, error);
    }
    kept = kept && saveWrite(old, previous.data, error);
    if (kept && sessionFingerprint(&older) != saver->known &&
        systemIsTerminal(stderr)) {
        errorSet(error, "an %s game was moved to %s",
                 old->log.unrecorded ? "unrecorded" : "unfinished",
                 previous.data);
        errorPrint(old->type->name, error);
    }
    sessionFree(&older);
    strbufFree(&previous);
    strbufFree(&numbered);
    return kept;
}

// Whether the file holds this very game, though perhaps at another point.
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

// Sees to it that nothing is lost when another game replaces this one.
static bool makeRoom(const Saver *saver, const Session *old, Error *error)
{
    const char *path = saver->path.data;
    if (sessionIsPermanent(old)) {
        return errorSet(error, "the game in %.600s is never replaced", path);
    }
    History history = {0};
    bool isSafe = !wouldBeLost(saver, old) ||
                  (old->log.unrecorded && resultsRecord(old, &history));
    historyFree(&history);
    return isSafe ||
           (storeMayWrite(&(Store){path, old->type->name, "save"}, error) &&
            setAside(saver, old, error));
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
        // Another window has played on.
        if (sessionFingerprint(session) == saver->known) {
            return true; // and this one has nothing to add
        }
        session->log.replayed = true;
        if (sessionIsOver(old)) {
            return errorSet(error, "this game was finished in another window");
        }
    }
    if (!saveWrite(session, saver->path.data, error)) {
        return false;
    }
    saver->known = sessionFingerprint(session);
    return true;
}

void saverSave(Saver *saver, Session *session)
{
    const char *path = saver->path.data;
    if (path == NULL || session->game == NULL ||
        session->log.saving != UNSAVED) {
        return;
    }
    if (saver->inStateFolder) {
        fileMakeFolders(path);
    }
    Session old = sessionLike(session);
    Error error;
    if (saveRead(&old, path, &error) != STORE_REFUSED &&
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
bool saverFinish(Saver *saver, Session *session, History *history)
{
    MoveLog *log = &session->log;
    if (!log->finished) {
        log->finished = true;
        log->unrecorded = log->id != NO_ID;
        log->saving = UNSAVED;
        saverSave(saver, session);
    }
    bool tries = log->unrecorded;
    if (tries && resultsRecord(session, history)) {
        log->unrecorded = false;
        log->saving = UNSAVED;
        saverSave(saver, session);
    } else if (tries && log->saving == SAVE_FAILED) {
        saver->known = 0; // the file's moves are all that is left of this game
    }
    return tries;
}

void saverCatchUp(const char *path, const Session *session)
{
    Saver *saver = saverOpen(path);
    Session saved = sessionLike(session);
    History history = {0};
    saverLoad(saver, &saved, &(Error){0});
    if (saved.log.unrecorded) {
        saverFinish(saver, &saved, &history);
    }
    historyFree(&history);
    sessionFree(&saved);
    saverClose(saver);
}
