// A picture made of character cells. It knows nothing of escape codes, and
// drawing outside it is harmless.
#ifndef COMMON_CANVAS_H
#define COMMON_CANVAS_H

#include "common/base/number.h"
#include "common/base/strbuf.h"
#include "common/os/tty.h"

// Every cell has both its colours set, so the terminal's theme cannot matter.
typedef enum {
    UNPAINTED,
    FELT,
    SHADE, // bars and panels
    CHALK, // text on felt or shade
    FAINT,
    GOLD,
    MINT,
    WHITE,
    GREY,
    BLACK,
    RED,
    MAROON, // red on grey
    BLUE,
    SKY,
    PEACH,
    ORANGE, // from here on, for pictures
    YELLOW,
    GREEN,
    AZURE,
    PURPLE,
    PINK,
    BROWN,
    REVERSED // as a paper, what a highlight becomes where there is no colour
} Colour;

typedef struct {
    Colour ink;
    Colour paper;
    bool bold;
} Style;

#define PLAIN_TEXT ((Style){CHALK, FELT, false})
#define STRONG_TEXT ((Style){CHALK, FELT, true})
#define QUIET_TEXT ((Style){FAINT, FELT, false})
#define GOLD_TEXT ((Style){GOLD, FELT, true})
#define CHOSEN_TEXT ((Style){BLACK, GOLD, true})
#define BAR_TEXT ((Style){CHALK, SHADE, false})
#define BAR_TITLE ((Style){GOLD, SHADE, true})

// What the terminal can do, and the user wants.
typedef struct {
    bool colour;
    bool utf8;    // for names
    bool symbols; // for suits and borders
} Theme;

// What a click on a cell means: nothing, an ASCII key, or FIRST_TARGET plus a
// number that the painter chose.
typedef int ClickTarget;
enum { NO_TARGET = 0, FIRST_TARGET = 128 };

enum { GLYPH_SIZE = 16 };

typedef struct {
    char glyph[GLYPH_SIZE]; // with its accents; empty right of a wide one
    Style style;
    ClickTarget target;
} Cell;

typedef struct {
    Theme theme;
    Size size;
    Cell *cells;
} Canvas;

typedef struct {
    int x, y;
    int width, height;
} Rect;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

Canvas canvasBlank(Theme theme, Size size);
void canvasFree(Canvas *canvas);

Rect canvasWhole(const Canvas *canvas);

// Returns NULL outside the canvas.
Cell *canvasCell(const Canvas *canvas, int x, int y);

// The first if the canvas shows symbols, else the second.
const char *canvasSymbol(const Canvas *canvas, const char *symbol,
                         const char *ascii);

// Puts the glyph in every cell. A wide one needs "" in the cell to its right.
void canvasFill(Canvas *canvas, Rect rect, Style style, const char *glyph);

// Whether it has both colours and symbols, as canvasPixels needs.
bool canvasHasPixels(const Canvas *canvas);

// Fills a rectangle that is measured in pixels. A pixel is the upper or lower
// half of a cell, and so is about square.
void canvasPixels(Canvas *canvas, Rect pixels, Colour colour);

// Clears the rectangle, and draws a border just inside it.
void canvasBox(Canvas *canvas, Rect rect, Style style);

void canvasSetTarget(Canvas *canvas, Rect rect, ClickTarget target);

// The columns that a text takes.
int canvasMeasure(const Canvas *canvas, const char *text);

// Draws as much of a line as fits the rectangle's top row. Returns its width.
int canvasText(Canvas *canvas, Rect rect, Align align, Style style,
               const char *text);

// Draws text broken between words, less its first `skip` lines. Returns the
// number of lines in all.
int canvasWrap(Canvas *canvas, Rect rect, Align align, Style style,
               const char *text, int skip);

// The size that canvasWrap needs, if it may take up to this width.
Size canvasWrapSize(Canvas *canvas, int width, const char *text);

// Draws text centred and broken between words, if it fits so. If not, it fills
// each line, even if that breaks a word. Returns false if the end is left out.
bool canvasSqueeze(Canvas *canvas, Rect rect, Style style, const char *text);

// Draws "y yes|n no" as centred buttons. A click is the first character's key.
void canvasButtons(Canvas *canvas, Rect rect, const char *buttons);

// One row of a rectangle; a negative one counts from the bottom.
Rect rectRow(Rect rect, int row);

// Cuts so many rows off the top of a rectangle, or as many as it has, and
// returns them.
Rect rectTakeRows(Rect *rect, int rows);

// The part of a rectangle that has this width, at its left, centre or right.
Rect rectAlign(Rect rect, Align align, int width);

// A rectangle of that size in the middle of another.
Rect rectCentre(Rect rect, Size size);

static inline bool sizeFits(Size size, Size room)
{
    return size.width <= room.width && size.height <= room.height;
}

#endif
