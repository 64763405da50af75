#include "grader/style.h"

#include <string.h>

#include "common/base/utf8.h"
#include "grader/compile/tokens.h"

enum { MAX_COLUMNS = 80, TAB_STOP = 4, MAX_LISTED = 50 };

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

void styleListLongLines(const char *file, const char *code, StrBuf *lines)
{
    long count = 0;
    for (long number = 1; *code != '\0'; number++) {
        size_t width = measureLine(&code);
        if (width > MAX_COLUMNS && ++count <= MAX_LISTED) {
            textAdd(lines, "%s:%ld: %zu columns", file, number, width);
        }
    }
    if (count > MAX_LISTED) {
        textAdd(lines, "%s: and %ld more", file, count - MAX_LISTED);
    }
}

void styleListMiscasedIncludes(const char *header, const char *code,
                               List *names)
{
    Tokens tokens = tokensCut(code);
    for (const Token *t = tokens.items; t->length > 0; t++) {
        if (tokenIs(t, "include") && t[1].length == strlen(header) + 2 &&
            *t[1].text == '"') {
            StrBuf name = {0};
            strbufAppendBytes(&name, t[1].text + 1, strlen(header));
            if (textIsAlike(name.data, header) &&
                strcmp(name.data, header) != 0 && !listHas(names, name.data)) {
                listAdd(names, name.data);
            }
            strbufFree(&name);
        }
    }
    tokensFree(&tokens);
}

bool styleReplaceInclude(StrBuf *code, long line, const char *header)
{
    const char *name = code->data;
    for (; line > 1 && strchr(name, '\n') != NULL; line--) {
        name = strchr(name, '\n') + 1;
    }
    name += strcspn(name, "\"<\n");
    if (*name != '"' && *name != '<') {
        return false;
    }
    const char *end = name + 1 + strcspn(name + 1, "\">\n");
    if (*end != '"' && *end != '>') {
        return false;
    }
    StrBuf changed = {0};
    strbufAppendBytes(&changed, code->data, (size_t)(name - code->data));
    strbufPrintf(&changed, "\"%s\"%s", header, end + 1);
    strbufFree(code);
    *code = changed;
    return true;
}
