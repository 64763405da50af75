#include "memory/cards/reading.h"

#include <ctype.h>
#include <stdlib.h>

#define HEADING "#columns:"

enum { SETTING_SIZE = 32, LAST_RUNE = 0x10FFFF };

typedef struct {
    const char *name;
    char character;
} Name;

static bool startsWith(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

// The line is in lower case, and a name may stand for its character.
static void readSetting(const char *line, AnkiHeader *header)
{
    static const Name separators[] = {{"tab", '\t'},      {"comma", ','},
                                      {"semicolon", ';'}, {"space", ' '},
                                      {"pipe", '|'},      {"colon", ':'}};
    const char *value = line + strcspn(line, ":");
    value += strspn(value, ": ");
    if (startsWith(line, "#separator:")) {
        for (size_t i = 0; i < COUNT_OF(separators); i++) {
            if (startsWith(value, separators[i].name) ||
                *value == separators[i].character) {
                header->separator = separators[i].character;
            }
        }
    } else if (startsWith(line, "#html:")) {
        header->html = startsWith(value, "true");
    } else if (startsWith(line, "#guid column:") ||
               startsWith(line, "#notetype column:") ||
               startsWith(line, "#deck column:") ||
               startsWith(line, "#tags column:")) {
        long column = strtol(value, NULL, 10);
        if (column >= 1 && column <= ROW_CELLS) {
            header->ownColumns |= bit((int)column - 1);
        }
    }
}

AnkiHeader ankiHeaderOf(char *text)
{
    AnkiHeader header = {0};
    for (text += strspn(text, " \t\n"); *text == '#';) {
        char line[SETTING_SIZE] = "";
        size_t length = strcspn(text, "\n");
        for (size_t i = 0; i < length && i + 1 < sizeof line; i++) {
            line[i] = (char)tolower((unsigned char)text[i]);
        }
        readSetting(line, &header);
        if (startsWith(line, HEADING)) {
            header.hasHeading = true;
            memset(text, ' ', strlen(HEADING));
        }
        text += length + strspn(text + length, " \t\n");
    }
    return header;
}

// Reads "&amp;", "&#233;" or "&#xE9;". Returns its length, or 0 if it is none.
static size_t readEntity(const char *at, Rune *rune)
{
    static const Name entities[] = {{"&amp;", '&'},   {"&lt;", '<'},
                                    {"&gt;", '>'},    {"&quot;", '"'},
                                    {"&apos;", '\''}, {"&nbsp;", ' '}};
    for (size_t i = 0; i < COUNT_OF(entities); i++) {
        if (startsWith(at, entities[i].name)) {
            *rune = (Rune)entities[i].character;
            return strlen(entities[i].name);
        }
    }
    if (at[1] != '#') {
        return 0;
    }
    bool isHex = at[2] == 'x' || at[2] == 'X';
    char *end;
    long code = strtol(at + 2 + isHex, &end, isHex ? 16 : 10);
    if (*end != ';' || code <= 0 || code > LAST_RUNE) {
        return 0;
    }
    *rune = (Rune)code;
    return (size_t)(end + 1 - at);
}

// Reads a tag, and what stands in its place: a space for one that starts a new
// line, '^' for a power, or else 0. Returns its length, or 0 if it is none.
static size_t readTag(const char *at, Rune *rune)
{
    static const Name tags[] = {{"<br", ' '}, {"<div", ' '}, {"</div", ' '},
                                {"<p", ' '},  {"</p", ' '},  {"<li", ' '},
                                {"<hr", ' '}, {"<td", ' '},  {"<sup", '^'}};
    size_t length = 1 + strcspn(at + 1, "<>");
    if (at[length] != '>' || !(isalpha((unsigned char)at[1]) || at[1] == '/')) {
        return 0;
    }
    // <rt> and <rp> hold the small letters that show how to say a word.
    if (startsWith(at, "<rt") || startsWith(at, "<rp")) {
        const char *end = strstr(at, "</r");
        return end != NULL ? (size_t)(end - at) : length + 1;
    }
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        if (startsWith(at, tags[i].name)) {
            *rune = (Rune)tags[i].character;
        }
    }
    return length + 1;
}

static size_t readSound(const char *at)
{
    size_t length = startsWith(at, "[sound:") ? 1 + strcspn(at + 1, "[]") : 0;
    return at[length] == ']' ? length + 1 : 0;
}

// Whether it starts a cloze such as "{{c1::Rome}}", or an entity.
static bool isMarkup(const char *at, bool html)
{
    bool isCloze = startsWith(at, "{{c") && isdigit((unsigned char)at[3]);
    size_t length = 1;
    while (html && *at == '&' && isalnum((unsigned char)at[length])) {
        length++;
    }
    return isCloze || (length > 1 && at[length] == ';');
}

bool ankiMakePlain(char *cell, bool html)
{
    bool isPlain = true;
    // What is written is never longer than what it replaces.
    char *out = cell + strcspn(cell, "[<&{");
    for (const char *at = out; *at != '\0';) {
        Rune rune = 0;
        size_t length = 0;
        if (*at == '[') {
            length = readSound(at);
        } else if (html && *at == '<') {
            length = readTag(at, &rune);
        } else if (html && *at == '&') {
            length = readEntity(at, &rune);
        }
        if (length == 0) {
            isPlain = isPlain && !isMarkup(at, html);
            *out++ = *at++;
        } else {
            out += rune != 0 ? utf8Put(out, rune) : 0;
            at += length;
        }
    }
    *out = '\0';
    return isPlain;
}
