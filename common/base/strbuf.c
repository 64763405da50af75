#include "common/base/strbuf.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/base/alloc.h"

// Lengthens the buffer. Returns where the new bytes, and a final '\0', go.
static char *extend(StrBuf *buffer, size_t extra)
{
    buffer->length += extra;
    if (buffer->length >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->length + 1);
        buffer->data = reallocate(buffer->data, buffer->capacity);
    }
    return buffer->data + buffer->length - extra;
}

void strbufAppend(StrBuf *buffer, const char *string)
{
    size_t length = strlen(string);
    memcpy(extend(buffer, length), string, length + 1);
}

void strbufAppendBytes(StrBuf *buffer, const char *bytes, size_t size)
{
    memcpy(extend(buffer, size), bytes, size);
    buffer->data[buffer->length] = '\0';
}

void strbufVprintf(StrBuf *buffer, const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    size_t length = (size_t)vsnprintf(NULL, 0, format, values);
    vsnprintf(extend(buffer, length), length + 1, format, again);
    va_end(again);
}

void strbufPrintf(StrBuf *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    strbufVprintf(buffer, format, values);
    va_end(values);
}

void strbufFree(StrBuf *buffer)
{
    free(buffer->data);
    *buffer = (StrBuf){0};
}

const char *formatInto(char *room, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(room, FORMATTED_SIZE, format, values);
    va_end(values);
    return room;
}
