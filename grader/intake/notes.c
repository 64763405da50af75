#include "grader/intake/notes.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/utf8.h"

enum { NOTE_SIZE = 1000 };

void addNote(StrBuf *notes, StrBuf *also, const char *format, ...)
{
    char raw[NOTE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(raw, sizeof raw, format, values);
    va_end(values);

    char clean[NOTE_SIZE];
    utf8Clean(clean, sizeof clean, raw, false);
    strbufPrintf(notes, "%s\n", clean);
    if (also != NULL) {
        strbufPrintf(also, "%s\n", clean);
    }
}
