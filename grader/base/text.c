#include "grader/base/base.h"

#include <stdarg.h>
#include <string.h>
#include <strings.h>

#include "common/base/utf8.h"

static void addClean(StrBuf *lines, const char *line)
{
    strbufAppend(lines, lines->data != NULL ? "\n" : "");
    while (*line != '\0') {
        const char *start = line;
        Rune rune = utf8Next(&line);
        if (rune == RUNE_INVALID || (runeIsControl(rune) && rune != '\t')) {
            strbufAppend(lines, "?");
        } else {
            strbufAppendBytes(lines, start, (size_t)(line - start));
        }
    }
}

void textAdd(StrBuf *lines, const char *format, ...)
{
    StrBuf text = {0};
    va_list values;
    va_start(values, format);
    strbufVprintf(&text, format, values);
    va_end(values);
    for (char *rest = text.data, *line; (line = textCutLine(&rest)) != NULL;) {
        addClean(lines, line);
    }
    strbufFree(&text);
}

void textSet(StrBuf *lines, const char *text)
{
    strbufFree(lines);
    textAdd(lines, "%s", text);
}

void textIndent(const StrBuf *lines, const char *margin, StrBuf *out)
{
    for (const char *line = lines->data; line != NULL;) {
        size_t length = strcspn(line, "\n");
        strbufPrintf(out, "%s%.*s\n", margin, (int)length, line);
        line = line[length] == '\n' ? line + length + 1 : NULL;
    }
}

const char *textOf(const StrBuf *lines)
{
    return lines->data != NULL ? lines->data : "";
}

char *textCutLine(char **text)
{
    char *line = *text;
    if (line == NULL || *line == '\0') {
        return NULL;
    }
    char *end = line + strcspn(line, "\n");
    *text = end + (*end == '\n');
    *end = '\0';
    return line;
}

bool textIsAlike(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

bool textHasEnding(const char *text, const char *ending)
{
    return strlen(text) >= strlen(ending) &&
           textIsAlike(text + strlen(text) - strlen(ending), ending);
}
