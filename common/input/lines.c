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
static bool have(LineReader *reader, size_t wanted)
{
    while (reader->end - reader->start < wanted && !reader->drained) {
        reader->end -= reader->start;
        memmove(reader->bytes, reader->bytes + reader->start, reader->end);
        reader->start = 0;
        long got = reader->source(reader->context, reader->bytes + reader->end,
                                  sizeof reader->bytes - reader->end);
        if (got > 0) {
            reader->end += (size_t)got;
        } else {
            reader->error = got < 0 ? errno : 0;
            reader->drained = true;
        }
    }
    return reader->end - reader->start >= wanted;
}

// UTF-16 without a mark gives itself away: one byte of every digit, Latin
// letter and line ending is zero, and always on the same side.
static Encoding detectEncoding(LineReader *reader)
{
    if (!have(reader, 2)) {
        return UTF_8;
    }
    if (memcmp(reader->bytes, "\xFF\xFE", 2) == 0) {
        return UTF_16_LITTLE;
    }
    if (memcmp(reader->bytes, "\xFE\xFF", 2) == 0) {
        return UTF_16_BIG;
    }
    size_t units = reader->end / 2;
    size_t little = 0;
    size_t big = 0;
    for (size_t i = 0; i < units; i++) {
        big += reader->bytes[2 * i] == 0;
        little += reader->bytes[2 * i + 1] == 0;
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
    if (!have(reader, 2)) {
        return NO_RUNE;
    }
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
static Rune fromWindows1252(unsigned char byte)
{
    static const Rune quotesAndDashes[] = {0x2018, 0x2019, 0x201C, 0x201D,
                                           0x2022, 0x2013, 0x2014};
    if (byte >= 0x91 && byte <= 0x97) {
        return quotesAndDashes[byte - 0x91];
    }
    return byte >= 0xA0 ? byte : RUNE_INVALID;
}

static Rune nextUtf8(LineReader *reader)
{
    if (!have(reader, 1)) {
        return NO_RUNE;
    }
    unsigned char lead = reader->bytes[reader->start];
    if (lead < RUNE_ASCII_END) {
        reader->start++;
        return lead;
    }
    char sequence[UTF8_MAX + 1] = {0};
    for (size_t i = 0; i < utf8Length(lead) && have(reader, i + 1); i++) {
        unsigned char byte = reader->bytes[reader->start + i];
        if (byte < RUNE_ASCII_END) {
            break; // perhaps the line's end, which must not be read past
        }
        sequence[i] = (char)byte;
    }
    const char *after = sequence;
    Rune rune = utf8Next(&after);
    reader->start += (size_t)(after - sequence);
    if (after > sequence + 1) {
        return rune;
    }
    reader->guessed = true;
    return fromWindows1252(lead);
}

// The next character, with '\n' for every kind of line ending.
static Rune nextRune(LineReader *reader)
{
    Rune rune;
    bool endsCrLf;
    do {
        rune = reader->encoding == UTF_8 ? nextUtf8(reader) : nextUtf16(reader);
        endsCrLf = reader->afterCr && rune == '\n';
        reader->afterCr = rune == '\r';
    } while (endsCrLf);

    if (rune == '\r' || rune == NEXT_LINE || rune == LINE_SEPARATOR ||
        rune == PARAGRAPH_SEPARATOR) {
        return '\n';
    }
    return rune == '\0' ? RUNE_INVALID : rune;
}

// Copies what needs no decoding, which is most of any file, in one go:
// printable ASCII, and letters of two bytes. It stops at the limit, and returns
// the line's new length.
static size_t copyPlain(LineReader *reader, size_t length)
{
    const unsigned char *from = reader->bytes + reader->start;
    size_t most = reader->encoding == UTF_8 ? reader->end - reader->start : 0;
    most = length + most < LINE_LIMIT ? most : LINE_LIMIT - length;
    size_t count = 0;
    while (count < most) {
        if (from[count] >= ' ' && from[count] < RUNE_ASCII_END) {
            count++;
        } else if (from[count] >= 0xC3 && from[count] <= 0xDF &&
                   count + 1 < most && (from[count + 1] & 0xC0) == 0x80) {
            count += 2;
        } else {
            break;
        }
    }
    memcpy(reader->line + length, from, count);
    reader->line[length + count] = '\0';
    reader->start += count;
    return length + count;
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
        reader->line[length] = '\0';
        if (length > LINE_LIMIT) {
            reader->skipping = true;
            return LINE_TOO_LONG;
        }
        length = copyPlain(reader, length);
    }
    return LINE_READ;
}
