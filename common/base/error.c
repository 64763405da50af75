#include "common/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/base/utf8.h"

bool errorSet(Error *error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(error->text, sizeof error->text, format, values);
    va_end(values);
    return false;
}

bool errorIsSet(const Error *error)
{
    return error->text[0] != '\0';
}

void errorPrint(const char *program, const Error *error)
{
    char clean[ERROR_SIZE];
    utf8Clean(clean, sizeof clean, error->text, false);
    fprintf(stderr, "%s: %s\n", program, clean);
}

static Error last;

void warningGive(const char *program, const char *heading, const Error *cause)
{
    Error warning;
    errorSet(&warning, "%s: %s", heading, cause->text);
    if (strcmp(warning.text, last.text) != 0) {
        last = warning;
        errorPrint(program, &warning);
    }
}

void warningWithdraw(const char *heading)
{
    if (strncmp(last.text, heading, strlen(heading)) == 0) {
        last = (Error){0};
    }
}

const Error *warningLast(void)
{
    return &last;
}
