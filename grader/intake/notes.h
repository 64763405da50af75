// Lines for a person to read, which may quote any name from a download.
#ifndef GRADER_INTAKE_NOTES_H
#define GRADER_INTAKE_NOTES_H

#include "grader/intake/intake.h"

// Adds the line, made safe to print, to `notes`, and to `also` unless that is
// NULL.
void addNote(StrBuf *notes, StrBuf *also, const char *format, ...)
    PRINTF_LIKE(3);

#endif
