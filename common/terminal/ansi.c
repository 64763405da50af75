#include "common/terminal/ansi.h"

#include <string.h>

// From the fixed part of the 256-colour palette, which themes leave alone.
// GNU screen may cut these down to eight, going by which of red, green and blue
// are strongest. So nothing that goes on the felt may be even a pale green.
static const char *const PALETTE[] = {
    [FELT] = "22",  [SHADE] = "234",  [CHALK] = "255",  [FAINT] = "188",
    [GOLD] = "226", [MINT] = "159",   [WHITE] = "231",  [GREY] = "249",
    [BLACK] = "16", [RED] = "160",    [MAROON] = "88",  [BLUE] = "25",
    [SKY] = "123",  [ORANGE] = "208", [YELLOW] = "220", [GREEN] = "34",
    [AZURE] = "33", [PURPLE] = "127", [PINK] = "205",   [BROWN] = "94",
    [PEACH] = "223"};

enum { UNKNOWN = -1, SYMBOLS_LEAD_BYTE = 0xE2 };

static bool sameStyle(Style a, Style b)
{
    return a.ink == b.ink && a.paper == b.paper && a.bold == b.bold;
}

// Sends only the parts that differ from the pen's, unless it is fresh.
static void setStyle(StrBuf *out, Style *pen, bool fresh, Style style)
{
    if (!fresh && sameStyle(*pen, style)) {
        return;
    }
    const char *separator = "";
    strbufAppend(out, "\033[");
    if (fresh || pen->bold != style.bold) {
        strbufAppend(out, style.bold ? "1" : "22");
        separator = ";";
    }
    if (style.ink != UNPAINTED && (fresh || pen->ink != style.ink)) {
        strbufAppend(out, separator);
        strbufAppend(out, "38;5;");
        strbufAppend(out, PALETTE[style.ink]);
        separator = ";";
    }
    if (fresh || pen->paper != style.paper) {
        strbufAppend(out, separator);
        if (style.paper == UNPAINTED || style.paper == REVERSED) {
            strbufAppend(out, style.paper == REVERSED ? "7" : "27");
        } else {
            strbufAppend(out, "48;5;");
            strbufAppend(out, PALETTE[style.paper]);
        }
    }
    strbufAppend(out, "m");
    *pen = style;
}

// Terminals agree on the width of ASCII and of our symbols. After anything
// else the cursor is placed afresh, so that a name cannot shift its row.
static bool widthIsCertain(const char *glyph)
{
    unsigned char lead = (unsigned char)glyph[0];
    return strlen(glyph) == (lead == SYMBOLS_LEAD_BYTE ? 3U : 1U);
}

static void addChanges(const Canvas *before, const Canvas *after, StrBuf *out)
{
    static const Cell cleared = {.glyph = " "};
    bool afresh = before->size.width != after->size.width ||
                  before->size.height != after->size.height;
    if (afresh) {
        strbufAppend(out, "\033[0m\033[2J");
    }
    Style pen = {0};
    bool freshPen = true;
    for (int y = 0; y < after->size.height; y++) {
        const Cell *row = canvasCell(after, 0, y);
        const Cell *oldRow = afresh ? NULL : canvasCell(before, 0, y);
        int cursor = UNKNOWN;
        for (int x = 0; x < after->size.width; x++) {
            const Cell *cell = &row[x];
            const Cell *old = oldRow != NULL ? &oldRow[x] : &cleared;
            if (cell->glyph[0] == '\0' ||
                (memcmp(cell->glyph, old->glyph, GLYPH_SIZE) == 0 &&
                 sameStyle(cell->style, old->style))) {
                continue;
            }
            if (cursor != x) {
                strbufPrintf(out, "\033[%d;%dH", y + 1, x + 1);
            }
            setStyle(out, &pen, freshPen, cell->style);
            freshPen = false;
            strbufAppend(out, cell->glyph);
            cursor = widthIsCertain(cell->glyph) ? x + 1 : UNKNOWN;
        }
    }
}

void ansiFrame(const Canvas *before, const Canvas *after, StrBuf *out)
{
    StrBuf changes = {0};
    addChanges(before, after, &changes);
    if (changes.length > 0) {
        strbufPrintf(out, ANSI_FRAME_START "%s" ANSI_FRAME_END, changes.data);
    }
    strbufFree(&changes);
}
