#include "common/terminal/ansi.h"

#include <string.h>

// The parts of an escape code that make a colour the ink, or the paper.
#define COLOUR(number)                                                         \
    {                                                                          \
        "38;5;" #number ";", "48;5;" #number ";"                               \
    }

// From the fixed part of the 256-colour palette, which themes leave alone.
// GNU screen may cut these down to eight, going by which of red, green and blue
// are strongest. So nothing that goes on the felt may be even a pale green.
static const struct {
    const char *ink, *paper;
} PALETTE[] = {[FELT] = COLOUR(22),       [SHADE] = COLOUR(234),
               [CHALK] = COLOUR(255),     [FAINT] = COLOUR(188),
               [GOLD] = COLOUR(226),      [MINT] = COLOUR(159),
               [WHITE] = COLOUR(231),     [GREY] = COLOUR(249),
               [BLACK] = COLOUR(16),      [RED] = COLOUR(160),
               [MAROON] = COLOUR(88),     [BLUE] = COLOUR(25),
               [SKY] = COLOUR(123),       [ORANGE] = COLOUR(208),
               [YELLOW] = COLOUR(220),    [GREEN] = COLOUR(34),
               [AZURE] = COLOUR(33),      [PURPLE] = COLOUR(127),
               [PINK] = COLOUR(205),      [BROWN] = COLOUR(94),
               [PEACH] = COLOUR(223),     [UNPAINTED] = {"39;", "27;"},
               [REVERSED] = {"39;", "7;"}};

enum { UNKNOWN = -1, SYMBOLS_LEAD_BYTE = 0xE2 };

static bool sameStyle(Style a, Style b)
{
    return a.ink == b.ink && a.paper == b.paper && a.bold == b.bold;
}

// Sends only the parts of the style that differ from the pen's.
static void setStyle(StrBuf *out, Style *pen, Style style)
{
    if (sameStyle(*pen, style)) {
        return;
    }
    strbufAppend(out, "\033[");
    strbufAppend(out, pen->bold == style.bold ? "" : style.bold ? "1;" : "22;");
    strbufAppend(out, pen->ink == style.ink ? "" : PALETTE[style.ink].ink);
    strbufAppend(out,
                 pen->paper == style.paper ? "" : PALETTE[style.paper].paper);
    out->data[out->length - 1] = 'm'; // in place of the last semicolon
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
        strbufAppend(out, "\033[2J");
    }
    Style pen = {0}; // every frame starts by resetting it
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
            setStyle(out, &pen, cell->style);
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
        strbufPrintf(out, ANSI_FRAME_START "\033[0m%s" ANSI_FRAME_END,
                     changes.data);
    }
    strbufFree(&changes);
}
