#include "common/base/strbuf.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *orExit(void *block)
{
    if (block == NULL) {
        fputs("out of memory\n", stderr);
        exit(0); // the status that the course asks for
    }
    return block;
}

void *allocate(size_t size)
{
    return orExit(calloc(1, size));
}

void *reallocate(void *block, size_t size)
{
    return orExit(realloc(block, size));
}

// Lengthens the text. Returns where the new bytes, and a final '\0', go.
static char *extend(Text *text, size_t extra)
{
    text->length += extra;
    if (text->length >= text->capacity) {
        text->capacity = 2 * (text->length + 1);
        text->data = reallocate(text->data, text->capacity);
    }
    return text->data + text->length - extra;
}

void textAppend(Text *text, const char *string)
{
    size_t length = strlen(string);
    memcpy(extend(text, length), string, length + 1);
}

void textAdd(Text *text, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);
    va_start(values, format);
    vsnprintf(extend(text, length), length + 1, format, values);
    va_end(values);
}

void textFree(Text *text)
{
    free(text->data);
    *text = (Text){0};
}

void textFormat(char *out, size_t size, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(out, size, format, values);
    va_end(values);
}

const char *plural(long count)
{
    return count == 1 ? "" : "s";
}

bool textToNumber(const char *string, long max, long *number)
{
    long long value = 0; // wide enough for ten times any limit of ours
    const char *at = string;
    for (; *at >= '0' && *at <= '9' && value <= max; at++) {
        value = value * 10 + (*at - '0');
    }
    if (at == string || *at != '\0' || value > max) {
        return false;
    }
    *number = (long)value;
    return true;
}

bool problemSet(Problem *problem, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(problem->text, sizeof problem->text, format, values);
    va_end(values);
    return false;
}
