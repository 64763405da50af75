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

#endif
