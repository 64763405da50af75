// Why something failed, in words, and how the user is told.
#ifndef COMMON_ERROR_H
#define COMMON_ERROR_H

#include <stdbool.h>

#include "common/base/macros.h"

enum { ERROR_SIZE = 1024 };

// Start from {0}, which is no error. The text may quote the user.
typedef struct {
    char text[ERROR_SIZE];
} Error;

// Fills in the error and returns false, for `return errorSet(...)`.
bool errorSet(Error *error, const char *format, ...) PRINTF_LIKE(2);

bool errorIsSet(const Error *error);

// Writes "program: text" on standard error, made harmless.
void errorPrint(const char *program, const Error *error);

// Tells of a failure that does not stop the game. It prints "heading: cause" on
// standard error, unless that was the last warning.
void warningGive(const char *program, const char *heading, const Error *cause);

// Forgets the last warning if it has this heading, because it is no longer so.
void warningWithdraw(const char *heading);

// Where the last warning is kept, for a screen to show.
const Error *warningLast(void);

#endif
