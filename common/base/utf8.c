#include "common/base/utf8.h"

#include <string.h>

// By length: the lead byte's marker, and the least character that needs it.
static const unsigned char MARKER[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
static const Rune LEAST[] = {0, 0, 0x80, 0x800, 0x10000};

size_t utf8Length(unsigned char lead)
{
    return 1U + (lead >= MARKER[2]) + (lead >= MARKER[3]) + (lead >= MARKER[4]);
}

Rune utf8Next(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < MARKER[2]) {
        return bytes[0] < RUNE_ASCII_END ? bytes[0] : RUNE_INVALID;
    }
    size_t length = utf8Length(bytes[0]);
    Rune rune = (Rune)(bytes[0] - MARKER[length]);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return RUNE_INVALID;
        }
        rune = rune << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = rune >= 0xD800 && rune <= 0xDFFF;
    if (rune < LEAST[length] || rune > 0x10FFFF || surrogate) {
        return RUNE_INVALID;
    }
    *text += length - 1;
    return rune;
}

size_t utf8Count(const char *text, size_t bytes)
{
    size_t count = 0;
    for (const char *end = text + bytes; text < end; count++) {
        utf8Next(&text);
    }
    return count;
}

size_t utf8Put(char *out, Rune rune)
{
    size_t length =
        1U + (rune >= LEAST[2]) + (rune >= LEAST[3]) + (rune >= LEAST[4]);
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (rune & 0x3F));
        rune >>= 6;
    }
    out[0] = (char)(MARKER[length] | rune);
    return length;
}

bool runeIsControl(Rune rune)
{
    return rune < ' ' || (rune >= 0x7F && rune <= 0x9F) ||
           (rune >= 0x2028 && rune <= 0x202E) || // separators and overrides
           (rune >= 0x2066 && rune <= 0x2069) || // direction isolates
           rune == RUNE_BYTE_ORDER_MARK;
}

void utf8Clean(char *out, size_t size, const char *text, bool asciiOnly)
{
    static const char more[] = "...";
    size_t length = 0;
    while (*text != '\0') {
        if (length + UTF8_MAX + sizeof more > size) {
            memcpy(out + length, more, sizeof more);
            return;
        }
        Rune rune = utf8Next(&text);
        bool unsafe = runeIsControl(rune) || rune == RUNE_INVALID ||
                      (asciiOnly && rune >= RUNE_ASCII_END);
        length += utf8Put(out + length, unsafe ? '?' : rune);
    }
    out[length] = '\0';
}
