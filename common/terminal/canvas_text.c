// The part of canvas.h that measures and draws text.
#include <string.h>

#include "common/terminal/canvas.h"

enum { WIDEST_GLYPH = 2 };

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
    int x = rectAlign(rect, align, span.width).x;
    while (span.start < span.end) {
        char glyph[GLYPH_SIZE] = "";
        int width = readGlyph(canvas, &span.start, glyph);
        // A wide glyph is drawn only if both its halves are on the canvas.
        if (x >= 0 && x + width <= canvas->size.width) {
            canvasFill(canvas, (Rect){x, rect.y, 1, 1}, style, glyph);
            if (width == WIDEST_GLYPH) {
                canvasFill(canvas, (Rect){x + 1, rect.y, 1, 1}, style, "");
            }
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
    for (; *text != '\0' && rect.width >= WIDEST_GLYPH; size.height++) {
        Span span = fit(canvas, text, rect.width, byWords);
        int row = size.height - skip;
        if (row >= 0 && row < rect.height) {
            drawSpan(canvas, rectRow(rect, row), align, style, span);
        }
        size.width = larger(size.width, span.width);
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

bool canvasSqueeze(Canvas *canvas, Rect rect, Style style, const char *text)
{
    bool fits = canvasWrapSize(canvas, rect.width, text).height <= rect.height;
    Align align = fits ? ALIGN_CENTRE : ALIGN_LEFT;
    return drawLines(canvas, rect, align, style, text, 0, fits).height <=
           rect.height;
}

// Buttons are in ASCII. They are two columns apart, or one if room is short.
void canvasButtons(Canvas *canvas, Rect rect, const char *buttons)
{
    int spread = 0;
    for (const char *at = buttons; *at != '\0'; at++) {
        spread += *at == '|' ? 2 : 1;
    }
    bool fits = spread <= rect.width;
    Rect place =
        rectAlign(rect, ALIGN_CENTRE, fits ? spread : (int)strlen(buttons));
    while (*buttons != '\0') {
        place.width = (int)strcspn(buttons, "|");
        canvasText(canvas, place, ALIGN_LEFT, BAR_TEXT, buttons);
        canvasText(canvas, place, ALIGN_LEFT, BAR_TITLE, (char[]){*buttons, 0});
        canvasSetTarget(canvas, place, *buttons);
        place.x += place.width + (fits ? 2 : 1);
        buttons += place.width + (buttons[place.width] == '|');
    }
}
