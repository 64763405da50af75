#include "memory/cards/reading.h"

#include <ctype.h>
#include <stdlib.h>

#define BLANKS " \t\n"
#define HEADING "#columns:"

enum { SETTING_SIZE = 32, LAST_RUNE = 0x10FFFF };

// What stands in the place of an entity, or of a tag. Other tags leave nothing.
static const struct {
    const char *start;
    char plain;
} MARKUP[] = {{"&amp;", '&'},   {"&lt;", '<'},   {"&gt;", '>'}, {"&quot;", '"'},
              {"&apos;", '\''}, {"&nbsp;", ' '}, {"<br", ' '},  {"<div", ' '},
              {"</div", ' '},   {"<p", ' '},     {"</p", ' '},  {"<li", ' '},
              {"<hr", ' '},     {"<td", ' '},    {"<sup", '^'}};

AnkiHeader ankiHeaderOf(char *text)
{
    AnkiHeader header = {0};
    for (text += strspn(text, BLANKS); *text == '#';) {
        char line[SETTING_SIZE] = "";
        for (size_t i = 0; text[i] != '\n' && i + 1 < sizeof line; i++) {
            line[i] = (char)tolower((unsigned char)text[i]);
        }
        const char *value = line + strcspn(line, ":");
        value += strspn(value, ": ");
        long column = strtol(value, NULL, 10);
        if (startsWith(line, "#separator:")) {
            snprintf(header.separator, sizeof header.separator, "%.3s", value);
        } else if (startsWith(line, "#html:")) {
            header.html = startsWith(value, "true");
        } else if (startsWith(line, HEADING)) {
            header.hasHeading = true;
            memset(text, ' ', strlen(HEADING));
        } else if (line[1] != ' ' && strstr(line, " column:") && column > 0 &&
                   column <= ROW_CELLS) { // such as "#deck column:1"
            header.ownColumns |= bit((int)column - 1);
        }
        text = strchr(text, '\n');
        text += strspn(text, BLANKS);
    }
    return header;
}

// Reads a sound, a tag or an entity, and gives the character that takes its
// place, if any. Returns its length, or 0 if it is nothing that we know.
static size_t readMarkup(const char *at, bool html, Rune *rune)
{
    if (*at == '[' && startsWith(at, "[sound:")) {
        size_t length = 1 + strcspn(at + 1, "[]");
        return at[length] == ']' ? length + 1 : 0;
    }
    if (!html || *at == '[') {
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(MARKUP); i++) {
        if (at[1] == MARKUP[i].start[1] && startsWith(at, MARKUP[i].start)) {
            *rune = (Rune)MARKUP[i].plain;
        }
    }
    if (startsWith(at, "&#")) { // such as "&#233;" or "&#xE9;"
        bool isHex = at[2] == 'x' || at[2] == 'X';
        char *end;
        long code = strtol(at + 2 + isHex, &end, isHex ? 16 : 10);
        *rune = *end == ';' && code > 0 && code <= LAST_RUNE ? (Rune)code : 0;
    }
    if (*at == '&') {
        return *rune != 0 ? strcspn(at, ";") + 1 : 0;
    }
    // <rt> and <rp> hold the small letters that show how to say a word.
    if ((startsWith(at, "<rt") || startsWith(at, "<rp")) && strstr(at, "</r")) {
        return (size_t)(strstr(at, "</r") - at);
    }
    size_t length = 1 + strcspn(at + 1, "<>");
    bool hasName = isalpha((unsigned char)at[1]) || at[1] == '/';
    return hasName && at[length] == '>' ? length + 1 : 0;
}

char *ankiMakePlain(char *cell, bool html)
{
    // What is written is never longer than what it replaces.
    char *out = cell + strcspn(cell, "[<&");
    for (const char *at = out; *at != '\0';) {
        Rune rune = 0;
        size_t length = strchr("[<&", *at) ? readMarkup(at, html, &rune) : 0;
        if (length == 0) {
            *out++ = *at++;
        } else {
            out += rune != 0 ? utf8Put(out, rune) : 0;
            at += length;
        }
    }
    *out = '\0';
    return cell;
}

bool ankiHasMarkup(const char *cell, bool html)
{
    for (const char *at = cell; (at = strpbrk(at, "{&")) != NULL; at++) {
        size_t length = 1;
        while (html && *at == '&' && isalnum((unsigned char)at[length])) {
            length++;
        }
        bool isEntity = length > 1 && at[length] == ';';
        if ((isEntity && readMarkup(at, html, &(Rune){0}) == 0) ||
            (startsWith(at, "{{c") && isdigit((unsigned char)at[3]))) {
            return true;
        }
    }
    return false;
}
