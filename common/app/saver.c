#include "common/app/saver.h"

#include <string.h>

#include "common/os/files.h"

void saverWarn(Saver *saver, const char *program, const char *heading,
               const Error *cause)
{
    Error warning;
    errorSet(&warning, "%s: %s", heading, cause->text);
    if (strcmp(warning.text, saver->warning.text) != 0) {
        saver->warning = warning;
        errorPrint(program, &warning);
    }
}

// Copies any game that is under way in FILE to FILE.previous, and any that was
// there to FILE.previous.2, and so on. The oldest goes first, so a kill part of
// the way through loses none. `age` is the number of the file to clear.
static bool setAside(const Session *session, const char *file, const char *path,
                     int age, Error *error)
{
    Session old = {session->type, session->options, {0}, NULL};
    bool cleared = saveRead(&old, path, error) != STORE_REFUSED;
    if (sessionIsUnderWay(&old)) {
        StrBuf older = {0};
        strbufPrintf(&older, "%s.previous", file);
        if (age > 0) {
            strbufPrintf(&older, ".%d", age + 1);
        }
        cleared = setAside(session, file, older.data, age + 1, error) &&
                  saveWrite(&old, older.data, error);
        if (cleared && age == 0 && systemIsTerminal(stderr)) {
            errorSet(error, "an unfinished game was moved to %s", older.data);
            errorPrint(session->type->name, error);
        }
        strbufFree(&older);
    }
    sessionFree(&old);
    return cleared;
}

void saverSave(Saver *saver, Session *session)
{
    const char *path = saver->path.data;
    if (path == NULL || session->game == NULL ||
        session->log.saving != UNSAVED) {
        return;
    }
    Error error;
    if (saver->inStateFolder) {
        fileMakeFolders(path);
    }
    saver->mayReplace =
        saver->mayReplace || setAside(session, path, path, 0, &error);
    if (saver->mayReplace && saveWrite(session, path, &error)) {
        session->log.saving = SAVED;
        saver->warning = (Error){0};
    } else {
        session->log.saving = SAVE_FAILED;
        saverWarn(saver, session->type->name, "Not saved", &error);
    }
}
