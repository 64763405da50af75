#include "tests/support/vt.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NUMBERS = 8, WRAP_MODE = 7, CURSOR_MODE = 25 };

static const VtCell BLANK = {" ", VT_DEFAULT, VT_DEFAULT, false, false};

static void clearRows(Vt *vt, int from)
{
    for (int y = from; y < VT_HEIGHT; y++) {
        for (int x = 0; x < VT_WIDTH; x++) {
            vt->cells[y][x] = BLANK;
        }
    }
}

void vtStart(Vt *vt, Size size)
{
    memset(vt, 0, sizeof *vt);
    vt->size = size;
    vt->pen = BLANK;
    vt->modes[WRAP_MODE] = vt->modes[CURSOR_MODE] = true;
    clearRows(vt, 0);
}

static void setPen(Vt *vt, const int numbers[], int count)
{
    for (int i = 0; i < count; i++) {
        if (numbers[i] == 0) {
            vt->pen = BLANK;
        } else if (numbers[i] == 1 || numbers[i] == 22) {
            vt->pen.bold = numbers[i] == 1;
        } else if (numbers[i] == 7 || numbers[i] == 27) {
            vt->pen.reversed = numbers[i] == 7;
        } else if ((numbers[i] == 38 || numbers[i] == 48) && i + 2 < count) {
            *(numbers[i] == 38 ? &vt->pen.ink : &vt->pen.paper) =
                numbers[i + 2];
            i += 2;
        } else {
            vt->faults++;
        }
    }
}

// Follows a code that starts with ESC [. Returns its length; 0 if unfinished.
static size_t follow(Vt *vt, const char *code)
{
    size_t end = code[1] == '\0' ? 1 : 2 + strspn(code + 2, "?0123456789;");
    if (code[end] == '\0') {
        return 0;
    }
    int numbers[MAX_NUMBERS] = {0};
    int count = 1;
    for (size_t i = 2; i < end && count < MAX_NUMBERS; i++) {
        if (code[i] == ';') {
            count++;
        } else if (code[i] != '?') {
            numbers[count - 1] = numbers[count - 1] * 10 + (code[i] - '0');
        }
    }
    if (code[end] == 'H') {
        vt->y = count == 2 ? numbers[0] - 1 : 0;
        vt->x = count == 2 ? numbers[1] - 1 : 0;
    } else if (code[end] == 'J') {
        clearRows(vt, 0);
    } else if (code[end] == 'm') {
        setPen(vt, numbers, count);
    } else if (code[2] == '?' && numbers[0] < VT_MODES) {
        vt->modes[numbers[0]] = code[end] == 'h';
    } else {
        vt->faults++;
    }
    return end + 1;
}

static void lineFeed(Vt *vt)
{
    if (++vt->y == vt->size.height) {
        memmove(vt->cells[0], vt->cells[1],
                sizeof vt->cells - sizeof vt->cells[0]);
        clearRows(vt, --vt->y);
    }
}

static void print(Vt *vt, const char *glyph, int length, int width)
{
    if (vt->x + width > vt->size.width && vt->modes[WRAP_MODE]) {
        vt->x = 0;
        lineFeed(vt);
    }
    if (vt->x + width > vt->size.width || vt->y >= vt->size.height) {
        vt->faults++;
        return;
    }
    VtCell *cell = &vt->cells[vt->y][vt->x];
    for (int i = 0; i < width; i++) {
        cell[i] = vt->pen;
        cell[i].glyph[0] = '\0';
    }
    cell -= width == 0 && vt->x > 0; // an accent joins what is before it
    size_t used = strlen(cell->glyph);
    snprintf(cell->glyph + used, sizeof cell->glyph - used, "%.*s", length,
             glyph);
    vt->x += width;
}

size_t vtFeed(Vt *vt, const char *bytes)
{
    const char *at = bytes;
    while (*at != '\0') {
        size_t length = utf8Length((unsigned char)*at);
        if (*at == '\033') {
            length = follow(vt, at);
        } else if (*at == '\r') {
            vt->x = 0;
        } else if (*at == '\n') {
            lineFeed(vt);
        } else if (memchr(at, '\0', length) != NULL) {
            length = 0;
        } else {
            const char *after = at;
            Rune rune = utf8Next(&after);
            print(vt, at, (int)length,
                  rune < RUNE_ASCII_END ? 1 : systemRuneWidth(rune));
        }
        if (length == 0) {
            break;
        }
        at += length;
    }
    return (size_t)(at - bytes);
}

static char *copyRow(const Vt *vt, int x, int y, char *out)
{
    for (*out = '\0'; x < vt->size.width; x++) {
        out = stpcpy(out, vt->cells[y][x].glyph);
    }
    return out;
}

const char *vtText(const Vt *vt)
{
    static char text[sizeof vt->cells];
    char *end = text;
    for (int y = 0; y < vt->size.height; y++) {
        end = stpcpy(copyRow(vt, 0, y, end), "\n");
    }
    return text;
}

bool vtFind(const Vt *vt, const char *text, int *x, int *y)
{
    char rest[sizeof vt->cells[0]];
    for (*y = 0; *y < vt->size.height; ++*y) {
        for (*x = 0; *x < vt->size.width; ++*x) {
            copyRow(vt, *x, *y, rest);
            if (strncmp(rest, text, strlen(text)) == 0) {
                return true;
            }
        }
    }
    return false;
}
