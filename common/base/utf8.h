// UTF-8, the encoding of every string inside the programs.
#ifndef COMMON_UTF8_H
#define COMMON_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t Rune; // a Unicode code point

enum {
    UTF8_MAX = 4, // bytes in a character
    RUNE_ASCII_END = 0x80,
    RUNE_BYTE_ORDER_MARK = 0xFEFF,
    RUNE_INVALID = 0xFFFD
};

// How many bytes the character that starts with this byte should have.
size_t utf8Length(unsigned char lead);

// Returns the character at *text and steps over it. A byte that starts no
// valid character gives RUNE_INVALID, and is stepped over alone.
Rune utf8Next(const char **text);

// How many characters these bytes hold.
size_t utf8Count(const char *text, size_t bytes);

// Writes a character, without a final '\0'. Returns its length.
size_t utf8Put(char *out, Rune rune);

// Whether the character could move the cursor, start an escape code or
// reorder the text around it.
bool runeIsControl(Rune rune);

// Copies a user's text so that it is safe to print. Controls, bad bytes and,
// if asked, all but ASCII become '?'. What does not fit becomes "...".
void utf8Clean(char *out, size_t size, const char *text, bool asciiOnly);

#endif
