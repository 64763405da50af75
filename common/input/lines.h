// Reads lines as people save them: any line ending; UTF-8, UTF-16 of either
// byte order, or Windows-1252; with or without a byte-order mark. Lines come
// out as UTF-8, and memory use is constant.
#ifndef COMMON_LINES_H
#define COMMON_LINES_H

#include <stdbool.h>
#include <stddef.h>

#include "common/base/utf8.h"

enum { LINE_LIMIT = 4096, LINE_CHUNK = 1024 };

// Supplies at least one byte and returns how many, or 0 at the end, or -1
// with errno set.
typedef long ByteSource(void *context, unsigned char *buffer, size_t size);

// The ByteSource for a context that is a FILE.
long linesFromFile(void *context, unsigned char *buffer, size_t size);

typedef enum {
    LINE_READ,
    LINE_TOO_LONG, // the reader holds the line's start, and will skip the rest
    LINE_NO_MORE   // the end of the input, or an error
} LineStatus;

typedef enum { NOT_YET_KNOWN, UTF_8, UTF_16_LITTLE, UTF_16_BIG } Encoding;

typedef struct {
    ByteSource *source;
    void *context;
    Encoding encoding;
    bool drained;  // the source has no more
    bool afterCr;  // so an LF ends no further line
    bool skipping; // the rest of a line that was too long
    size_t start, end;
    unsigned char bytes[LINE_CHUNK + 1]; // with a '\0' after the last

    int error;    // errno, if the source failed
    long number;  // of the line, from 1
    bool guessed; // a byte of the line was taken for Windows-1252
    char line[LINE_LIMIT + UTF8_MAX + 1];
} LineReader;

void linesOpen(LineReader *reader, ByteSource *source, void *context);

// Reads a line, without its ending, into reader->line. It never waits for the
// bytes of the line after.
LineStatus linesNext(LineReader *reader);

#endif
