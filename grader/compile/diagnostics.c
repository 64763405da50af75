#include "grader/compile/code.h"

#include <stdlib.h>
#include <string.h>

// Each kind of error is listed in gcc's words and in clang's.
static const struct {
    const char *words[2];
    const char *hint;
} HINTS[] = {
    {{"No such file", "file not found"},
     "Only the course's headers and the C library's can be included."},
    {{"stray '\\", "unexpected character"},
     "That line has a curly quote or another character from pasted text, so "
     "type it again."},
    {{"undeclared", "unknown type name"},
     "Check its spelling, and that the file includes the header that has it. "
     "If it is from a header of your own, move it to the .c file."}};

static void quote(const char *file, long line, const char *message, StrBuf *out)
{
    file += startsWith(file, "./") ? 2 : 0; // clang's way
    if (*file != '/') {
        strbufPrintf(out, " At %s line %ld the compiler says: ", file, line);
    } else {
        strbufAppend(out, " In a header that it includes, the compiler says: ");
    }
    rewriteUndo(message, out);
    for (size_t i = 0; i < COUNT_OF(HINTS); i++) {
        if (strstr(message, HINTS[i].words[0]) != NULL ||
            strstr(message, HINTS[i].words[1]) != NULL) {
            strbufPrintf(out, ". %s", HINTS[i].hint);
        }
    }
}

bool diagnosticQuote(const char *log, const Definition *part, StrBuf *out)
{
    StrBuf copy = {0};
    strbufAppend(&copy, log);
    bool found = false;
    for (char *rest = copy.data, *line;
         !found && (line = textCutLine(&rest));) {
        // An error reads "main.c:12:5: error: message", and a quoted line of
        // the source starts with a blank.
        const char *message = strstr(line, " error: ");
        char *colon = line + strcspn(line, ": ");
        const long number = *colon == ':' ? strtol(colon + 1, NULL, 10) : 0;
        *colon = '\0';
        found = message != NULL && number > 0 &&
                (part == NULL ||
                 (tokenIsIn(part->name, line) && number >= part->start->line &&
                  number <= part->close->line));
        if (found) {
            quote(line, number, message + strlen(" error: "), out);
        }
    }
    strbufFree(&copy);
    return found;
}
