#include "common/input/lines.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define NO_RUNE UINT32_MAX

enum {
    NEXT_LINE = 0x85,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
    // Each time this much of one line has been skipped, the caller is handed a
    // blank line. So a limit on lines also stops a line that never ends.
    SKIP_STRETCH = 1 << 20
};

long linesFromFile(void *context, unsigned char *buffer, size_t size)
{
    FILE *file = context;
    size_t got = fread(buffer, 1, size, file);
    return ferror(file) ? -1 : (long)got;
}

void linesOpen(LineReader *reader, ByteSource *source, void *context)
{
    *reader = (LineReader){.source = source, .context = context};
}

// Reads until that many bytes are at hand. Returns false if they never come.
static inline bool have(LineReader *reader, size_t wanted)
{
    while (reader->end - reader->start < wanted && !reader->drained) {
        reader->end -= reader->start;
        memmove(reader->bytes, reader->bytes + reader->start, reader->end);
        reader->start = 0;
        long got = reader->source(reader->context, reader->bytes + reader->end,
                                  LINE_CHUNK - reader->end);
        reader->error = got < 0 ? errno : 0;
        reader->drained = got <= 0;
        reader->end += got > 0 ? (size_t)got : 0;
        reader->bytes[reader->end] = '\0';
    }
    return reader->end - reader->start >= wanted;
}

// UTF-16 without a mark gives itself away: one byte of every digit, Latin
// letter and line ending is zero, and always on the same side.
static Encoding detectEncoding(LineReader *reader)
{
    size_t units = have(reader, 2) ? reader->end / 2 : 0;
    size_t little = 0;
    size_t big = 0;
    for (size_t i = 0; i < units; i++) {
        big += reader->bytes[2 * i] == 0;
        little += reader->bytes[2 * i + 1] == 0;
    }
    bool marksLittle = memcmp(reader->bytes, "\xFF\xFE", 2) == 0;
    if (marksLittle || memcmp(reader->bytes, "\xFE\xFF", 2) == 0) {
        return marksLittle ? UTF_16_LITTLE : UTF_16_BIG;
    }
    if (2 * little > units && little > 2 * big) {
        return UTF_16_LITTLE;
    }
    return 2 * big > units && big > 2 * little ? UTF_16_BIG : UTF_8;
}

static Rune peekUnit(const LineReader *reader)
{
    const unsigned char *pair = reader->bytes + reader->start;
    int high = reader->encoding == UTF_16_LITTLE ? 1 : 0;
    return (Rune)pair[high] << 8 | pair[1 - high];
}

static Rune nextUtf16(LineReader *reader)
{
    Rune first = peekUnit(reader);
    reader->start += 2;
    if (first < 0xD800 || first > 0xDFFF) {
        return first;
    }
    Rune second = have(reader, 2) ? peekUnit(reader) : 0;
    if (first >= 0xDC00 || second < 0xDC00 || second > 0xDFFF) {
        return RUNE_INVALID; // half of a surrogate pair
    }
    reader->start += 2;
    return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

// A byte that is not UTF-8 most likely comes from an older Windows editor.
static Rune nextUtf8(LineReader *reader)
{
    static const Rune quotesAndDashes[] = {0x2018, 0x2019, 0x201C, 0x201D,
                                           0x2022, 0x2013, 0x2014};
    unsigned char lead = reader->bytes[reader->start];
    // An ASCII byte may be the line's end, which must not be read past.
    size_t count = 1;
    while (reader->bytes[reader->start + count - 1] >= RUNE_ASCII_END &&
           count < utf8Length(lead) && have(reader, count + 1)) {
        count++;
    }
    const char *at = (const char *)reader->bytes + reader->start;
    const char *after = at;
    Rune rune = utf8Next(&after);
    reader->start += (size_t)(after - at);
    if (lead < RUNE_ASCII_END || after > at + 1) {
        return rune;
    }
    reader->guessed = true;
    if (lead >= 0x91 && lead <= 0x97) {
        return quotesAndDashes[lead - 0x91];
    }
    return lead >= 0xA0 ? lead : RUNE_INVALID;
}

// The next character, with '\n' for every kind of line ending.
static Rune nextRune(LineReader *reader)
{
    bool isUtf8 = reader->encoding == UTF_8;
    if (!have(reader, isUtf8 ? 1 : 2)) {
        return NO_RUNE;
    }
    Rune rune = isUtf8 ? nextUtf8(reader) : nextUtf16(reader);
    bool endsCrLf = reader->afterCr && rune == '\n';
    reader->afterCr = rune == '\r';
    if (endsCrLf) {
        return nextRune(reader);
    }
    if (rune == '\r' || rune == NEXT_LINE || rune == LINE_SEPARATOR ||
        rune == PARAGRAPH_SEPARATOR) {
        return '\n';
    }
    return rune == '\0' ? RUNE_INVALID : rune;
}

// Copies what needs no decoding, which is most of any file: printable ASCII,
// and letters of two bytes. Returns the line's new length.
static size_t copyPlain(LineReader *reader, size_t length)
{
    const unsigned char *at = reader->bytes + reader->start;
    while (reader->encoding == UTF_8 && length + 1 < LINE_LIMIT) {
        if (at[0] >= 0xC3 && at[0] <= 0xDF && (at[1] & 0xC0) == 0x80) {
            reader->line[length++] = (char)*at++;
        } else if (*at < ' ' || *at >= RUNE_ASCII_END) {
            break;
        }
        reader->line[length++] = (char)*at++;
    }
    reader->start = (size_t)(at - reader->bytes);
    return length;
}

LineStatus linesNext(LineReader *reader)
{
    if (reader->encoding == NOT_YET_KNOWN) {
        reader->encoding = detectEncoding(reader);
    }
    reader->line[0] = '\0';
    for (long skipped = 0; reader->skipping; skipped++) {
        if (skipped == SKIP_STRETCH) {
            return LINE_READ;
        }
        Rune rune = nextRune(reader);
        reader->skipping = rune != '\n' && rune != NO_RUNE;
    }

    reader->guessed = false;
    Rune rune = nextRune(reader);
    if (rune == RUNE_BYTE_ORDER_MARK) { // on any line: files get joined
        rune = nextRune(reader);
    }
    if (rune == NO_RUNE) {
        return LINE_NO_MORE;
    }
    reader->number++;
    size_t length = 0;
    for (; rune != '\n' && rune != NO_RUNE; rune = nextRune(reader)) {
        length += utf8Put(reader->line + length, rune);
        length = copyPlain(reader, length);
        reader->line[length] = '\0';
        if (length > LINE_LIMIT) {
            reader->skipping = true;
            return LINE_TOO_LONG;
        }
    }
    return LINE_READ;
}
