// A string that grows, and a test that the C library lacks.
#ifndef COMMON_STRBUF_H
#define COMMON_STRBUF_H

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

#include "common/base/macros.h"

// Start from {0}; data is NULL until something is added.
typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} StrBuf;

void strbufAppend(StrBuf *buffer, const char *string);
void strbufAppendBytes(StrBuf *buffer, const char *bytes, size_t size);
void strbufPrintf(StrBuf *buffer, const char *format, ...) PRINTF_LIKE(2);
void strbufVprintf(StrBuf *buffer, const char *format, va_list values)
    VPRINTF_LIKE(2);
void strbufFree(StrBuf *buffer);

// A short text, made as printf would print it. It needs no freeing: its room is
// an unnamed local array, which lasts until the end of the block.
enum { FORMATTED_SIZE = 1024 };
#define FORMATTED(...) formatInto((char[FORMATTED_SIZE]){0}, __VA_ARGS__)
const char *formatInto(char *room, const char *format, ...) PRINTF_LIKE(2);

static inline bool startsWith(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

#endif
