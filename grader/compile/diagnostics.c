#include "grader/compile/diagnostics.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/macros.h"

// An error reads "main.c:12:5: error: message". The column may be missing.
static bool readError(const char *line, Diagnostic *found)
{
    static const char *const kinds[] = {
        ": error: ", ": fatal error: ", ": Error: "};
    found->file = (Token){.text = line, .length = strcspn(line, ": \n")};
    const char *colon = line + found->file.length;
    if (*colon != ':' || !isdigit((unsigned char)colon[1])) {
        return false;
    }
    char *rest;
    found->line = strtol(colon + 1, &rest, 10);
    if (*rest == ':' && isdigit((unsigned char)rest[1])) {
        rest += 1 + strspn(rest + 1, "0123456789");
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strncmp(rest, kinds[i], strlen(kinds[i])) == 0) {
            rest += strlen(kinds[i]);
            found->message =
                (Token){.text = rest, .length = strcspn(rest, "\n")};
            return true;
        }
    }
    return false;
}

bool diagnosticIsIn(const Diagnostic *diagnostic, const Definition *function)
{
    if (function->open == NULL) {
        return false;
    }
    const char *file = function->name->file;
    return tokensAreEqual(
               &diagnostic->file,
               &(Token){.text = file, .length = strcspn(file, "\"")}) &&
           diagnostic->line >= function->start->line &&
           diagnostic->line <= function->close->line;
}

bool diagnosticFind(const char *log, const Definition *function,
                    Diagnostic *found)
{
    while (*log != '\0') {
        if (readError(log, found) &&
            (function == NULL || diagnosticIsIn(found, function))) {
            return true;
        }
        log += strcspn(log, "\n");
        log += *log == '\n';
    }
    return false;
}

static bool says(const Diagnostic *diagnostic, const char *words)
{
    const Token *message = &diagnostic->message;
    const char *found = strstr(message->text, words);
    return found != NULL && found < message->text + message->length;
}

// Here and below, gcc's words come first and then clang's.
bool diagnosticLacksHeader(const Diagnostic *diagnostic)
{
    return says(diagnostic, "No such file") ||
           says(diagnostic, "file not found");
}

void diagnosticAddHint(const Diagnostic *diagnostic, StrBuf *out)
{
    if (diagnosticLacksHeader(diagnostic)) {
        strbufAppend(out, ". Only the course's headers and the C library's can "
                          "be included.");
    } else if (says(diagnostic, "stray '\\") ||
               says(diagnostic, "unexpected character")) {
        strbufAppend(out, ". That line has a curly quote or another character "
                          "from pasted text, so type it again.");
    } else if (says(diagnostic, "undeclared") ||
               says(diagnostic, "unknown type name")) {
        strbufAppend(out, ". If you put that in a header, move it to the .c "
                          "file: only the course's own headers are used.");
    }
}

void diagnosticListUndefined(const char *log, List *names)
{
    // What comes before a name: from GNU ld, gold, lld and Apple's linker.
    static const char *const signs[] = {"undefined reference to `",
                                        "undefined reference to '",
                                        "undefined symbol: ", "\n  \"_"};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        for (const char *at = log; (at = strstr(at, signs[i])) != NULL;) {
            at += strlen(signs[i]);
            StrBuf name = {0};
            strbufAppendBytes(&name, at, strcspn(at, "'\" \n"));
            if (!listHas(names, name.data)) {
                listAdd(names, name.data);
            }
            strbufFree(&name);
        }
    }
}
