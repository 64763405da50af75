// Keeps a session saved, without ever losing another game to it.
#ifndef COMMON_SAVER_H
#define COMMON_SAVER_H

#include "common/app/save.h"

// Start from {0}, which saves nothing.
typedef struct {
    StrBuf path;
    bool inStateFolder; // which is made when it is first needed
    bool mayReplace;    // the file has this game, or one that was given up
    Error warning;      // the last one, until a save succeeds
} Saver;

// Brings the file up to date, if it is behind. Unless it may be replaced, a
// game that is under way in it is first kept as FILE.previous. A failure is
// only a warning.
void saverSave(Saver *saver, Session *session);

// Tells the user of a failure, unless that was the last thing that they heard.
void saverWarn(Saver *saver, const char *program, const char *heading,
               const Error *cause);

#endif
