#include "common/app/warning.h"

#include <string.h>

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
