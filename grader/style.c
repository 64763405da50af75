#include "grader/style.h"

#include <string.h>

#include "common/base/utf8.h"

enum { MAX_COLUMNS = 80, TAB_STOP = 4, MAX_LISTED = 3 };

// Steps over a line and its ending, which is "\r" alone on old Macs.
static size_t measureLine(const char **code)
{
    size_t width = 0;
    while (strchr("\r\n", **code) == NULL) {
        Rune rune = utf8Next(code);
        width += rune == '\t' ? TAB_STOP - width % TAB_STOP
                              : rune != RUNE_BYTE_ORDER_MARK;
    }
    *code += **code == '\r';
    *code += **code == '\n';
    return width;
}

void styleFindLongLines(const char *file, const char *code, LongLines *found)
{
    for (long number = 1; *code != '\0'; number++) {
        size_t width = measureLine(&code);
        if (width > MAX_COLUMNS && ++found->count <= MAX_LISTED) {
            strbufPrintf(&found->first, "\n%s:%ld: %zu columns", file, number,
                         width);
        }
    }
}

void styleReport(LongLines *found, StrBuf *lines)
{
    if (found->count > 0) {
        textAdd(lines, "%ld in all%s:%s", found->count,
                found->count > MAX_LISTED ? ". The first three" : "",
                found->first.data);
    }
    strbufFree(&found->first);
}
