#include "common/app/saver.h"

#include "common/app/results.h"
#include "common/app/save.h"
#include "common/app/warning.h"
#include "common/base/alloc.h"
#include "common/os/files.h"

struct Saver {
    StrBuf path;
    bool inStateFolder; // which is made when it is first needed
    // The file has an unfinished game that the player is playing, or gave up.
    // Anything else in it may have come from another window.
    bool mayReplace;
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

StoreStatus saverLoad(Saver *saver, Session *session, Error *error)
{
    StoreStatus status = STORE_ABSENT;
    if (saver->path.data == NULL) {
        errorSet(error, "no saved game: no folder to keep it in");
    } else {
        status = saveRead(session, saver->path.data, error);
    }
    saver->mayReplace = sessionIsUnderWay(session);
    if (status == STORE_READ) {
        session->log.saving = SAVED;
        // A game from the table counts, though an older release gave it no id.
        if (saver->inStateFolder || session->log.elapsed > 0) {
            sessionIdentify(session);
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

static bool wouldBeLost(const Session *session)
{
    return sessionIsUnderWay(session) || session->log.unrecorded;
}

// Keeps the old game as FILE.previous. A game that was there moves to the first
// of FILE.previous.2, FILE.previous.3 and so on that is free.
static bool setAside(const Session *old, const char *path, Error *error)
{
    StrBuf previous = {0};
    StrBuf numbered = {0};
    strbufPrintf(&previous, "%s.previous", path);
    Session older = sessionLike(old);
    bool kept = saveRead(&older, previous.data, error) != STORE_REFUSED;
    if (wouldBeLost(&older)) {
        Store store = {NULL, old->type->name, "save"};
        long number = 2;
        do {
            numbered.length = 0;
            strbufPrintf(&numbered, "%s.%ld", previous.data, number++);
            store.path = numbered.data;
        } while (storeRead(&store, NULL, NULL, error) == STORE_READ);
        kept = saveWrite(&older, numbered.data, error);
    }
    kept = kept && saveWrite(old, previous.data, error);
    if (kept && systemIsTerminal(stderr)) {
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

// Sees to it that nothing is lost when the session replaces the file's game.
static bool makeRoom(const Session *session, const char *path, Error *error)
{
    Session old = sessionLike(session);
    History history = {0};
    bool ready = saveRead(&old, path, error) != STORE_REFUSED;
    bool isSameGame = old.log.id != NO_ID && old.log.id == session->log.id;
    if (wouldBeLost(&old) && !(isSameGame && session->log.finished)) {
        ready = (old.log.unrecorded && resultsRecord(&old, &history)) ||
                setAside(&old, path, error);
    }
    historyFree(&history);
    sessionFree(&old);
    return ready;
}

void saverSave(Saver *saver, Session *session)
{
    const char *path = saver->path.data;
    MoveLog *log = &session->log;
    if (path == NULL || session->game == NULL || log->saving != UNSAVED) {
        return;
    }
    Error error;
    if (saver->inStateFolder) {
        fileMakeFolders(path);
    }
    if ((saver->mayReplace || makeRoom(session, path, &error)) &&
        saveWrite(session, path, &error)) {
        log->saving = SAVED;
        saver->mayReplace = sessionIsUnderWay(session);
        warningWithdraw("Not saved");
    } else {
        log->saving = SAVE_FAILED;
        // The moves in the file may now be all that is left of this game.
        saver->mayReplace = saver->mayReplace && !log->unrecorded;
        warningGive(session->type->name, "Not saved", &error);
    }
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
        log->saving = log->saving == SAVE_FAILED ? SAVE_FAILED : UNSAVED;
        saverSave(saver, session);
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
