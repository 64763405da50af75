// The part of canvas.h that measures and draws text.
#include <string.h>

#include "common/terminal/canvas.h"

enum { BUTTON_GAP = 2, BUTTON_SIZE = 48 };

static int widthOf(Rune rune)
{
    return rune < RUNE_ASCII_END ? 1 : systemRuneWidth(rune);
}

// Reads a character and its accents into an empty glyph, and returns its
// width. What the terminal cannot be trusted with becomes '?'.
static int readGlyph(const Canvas *canvas, const char **text, char *glyph)
{
    Rune rune = utf8Next(text);
    if (runeIsControl(rune) || widthOf(rune) == 0 ||
        (rune >= RUNE_ASCII_END && !canvas->theme.utf8)) {
        rune = '?';
    }
    size_t length = utf8Put(glyph, rune);
    for (const char *after = *text; canvas->theme.utf8; *text = after) {
        Rune accent = utf8Next(&after);
        if (runeIsControl(accent) || widthOf(accent) != 0) {
            break;
        }
        if (length + UTF8_MAX < GLYPH_SIZE) {
            length += utf8Put(glyph + length, accent);
        }
    }
    return widthOf(rune);
}

typedef struct {
    const char *start, *end;
    int width;
} Span;

// The longest start of the text's first line that fits. If asked, and if it
// can, it ends between words.
static Span fit(const Canvas *canvas, const char *text, int room, bool byWords)
{
    Span span = {text, text, 0};
    Span words = span;
    while (*text != '\0' && *text != '\n') {
        if (*text == ' ') {
            words = span;
        }
        char glyph[GLYPH_SIZE];
        int width = span.width + readGlyph(canvas, &text, glyph);
        if (width > room) {
            return byWords && words.width > 0 ? words : span;
        }
        span.end = text;
        span.width = width;
    }
    return span;
}

static void drawSpan(Canvas *canvas, Rect rect, Align align, Style style,
                     Span span)
{
    int x = rect.x + (rect.width - span.width) * (int)align / 2;
    while (span.start < span.end) {
        char glyph[GLYPH_SIZE] = "";
        int width = readGlyph(canvas, &span.start, glyph);
        if (width == 1) {
            canvasFill(canvas, (Rect){x, rect.y, 1, 1}, style, glyph);
        } else if (x >= 0 && canvasCell(canvas, x + 1, rect.y) != NULL) {
            canvasFill(canvas, (Rect){x, rect.y, 1, 1}, style, glyph);
            canvasFill(canvas, (Rect){x + 1, rect.y, 1, 1}, style, "");
        }
        x += width;
    }
}

int canvasMeasure(const Canvas *canvas, const char *text)
{
    return fit(canvas, text, INT16_MAX, false).width;
}

int canvasText(Canvas *canvas, Rect rect, Align align, Style style,
               const char *text)
{
    Span span = fit(canvas, text, rect.width, false);
    drawSpan(canvas, rect, align, style, span);
    return span.width;
}

// Returns the size of all the lines, drawn or not.
static Size drawLines(Canvas *canvas, Rect rect, Align align, Style style,
                      const char *text, int skip, bool byWords)
{
    Size size = {0, 0};
    for (; *text != '\0' && rect.width >= 2;
         size.height++) { // 2 fits any glyph
        Span span = fit(canvas, text, rect.width, byWords);
        int row = size.height - skip;
        if (row >= 0 && row < rect.height) {
            drawSpan(canvas, rectRow(rect, row), align, style, span);
        }
        size.width = span.width > size.width ? span.width : size.width;
        text = span.end + (*span.end == ' ' || *span.end == '\n');
    }
    return size;
}

int canvasWrap(Canvas *canvas, Rect rect, Align align, Style style,
               const char *text, int skip)
{
    return drawLines(canvas, rect, align, style, text, skip, true).height;
}

Size canvasWrapSize(Canvas *canvas, int width, const char *text)
{
    return drawLines(canvas, (Rect){.width = width}, ALIGN_LEFT, (Style){0},
                     text, 0, true);
}

int canvasPack(Canvas *canvas, Rect rect, Style style, const char *text)
{
    return drawLines(canvas, rect, ALIGN_LEFT, style, text, 0, false).height;
}

void canvasButtons(Canvas *canvas, Rect rect, Colour paper, const char *buttons)
{
    int gaps = 0;
    for (const char *at = buttons; *at != '\0'; at++) {
        gaps += *at == '|';
    }
    int width = canvasMeasure(canvas, buttons) - gaps;
    int gap = width + gaps * BUTTON_GAP <= rect.width ? BUTTON_GAP : 1;
    width += gaps * gap;
    Rect place = {rect.x + (rect.width - width) / 2, rect.y, 0, 1};
    while (*buttons != '\0') {
        char label[BUTTON_SIZE];
        size_t length = strcspn(buttons, "|");
        snprintf(label, sizeof label, "%.*s", (int)length, buttons);
        place.width = canvasMeasure(canvas, label);
        canvasText(canvas, place, ALIGN_LEFT, (Style){CHALK, paper, false},
                   label);
        label[1] = '\0';
        canvasText(canvas, place, ALIGN_LEFT, (Style){GOLD, paper, true},
                   label);
        canvasSetTarget(canvas, place, label[0]);
        place.x += place.width + gap;
        buttons += length + (buttons[length] == '|');
    }
}
