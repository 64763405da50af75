#include "common/base/number.h"
#include "common/table/card_art.h"
#include "common/table/menu.h"

enum {
    LIST_WIDTH = 40,
    LABEL_WIDTH = 11,
    ABOUT_ROWS = 2,
    OTHER_ROWS = 2 + ABOUT_ROWS, // with the title, and a gap under the list
    USUAL_LINES = 11, // room is left for so many, so that the title stays put
    NUM_ACES = 4
};

static void setTarget(Canvas *canvas, Rect rect, int line, MenuPart part)
{
    canvasSetTarget(canvas, rect,
                    FIRST_TARGET + line * PARTS_PER_LINE + (int)part);
}

// Draws as much of the name's end as fits, and a cursor.
static void paintDraft(Canvas *canvas, Rect room, Style style, const char *name)
{
    while (canvasMeasure(canvas, name) >= room.width) {
        utf8Next(&name);
    }
    room.x += canvasText(canvas, room, ALIGN_LEFT, style, name);
    canvasText(canvas, room, ALIGN_LEFT, style, "_");
}

static void paintLine(const Menu *menu, Canvas *canvas, Rect row, int number)
{
    const MenuLine *line = &menu->lines[number];
    bool active = number == menu->cursor;
    Style style =
        active ? (Style){BLACK, GOLD, true} : (Style){CHALK, FELT, false};
    Rect label = {row.x + 2, row.y, row.width - 3, 1};
    canvasFill(canvas, row, style, " ");
    canvasText(canvas, row, ALIGN_LEFT, style,
               active ? canvasSymbol(canvas, "▸", ">") : "");
    int used = canvasText(canvas, label, ALIGN_LEFT, style, line->label);
    used = larger(used + 1, LABEL_WIDTH);
    Rect value = {label.x + used, row.y, label.width - used, 1};
    Rect inside = {value.x + 2, row.y, value.width - 4, 1};
    if (line->hasArrows) {
        canvasText(canvas, value, ALIGN_LEFT, style, "<");
        canvasText(canvas, value, ALIGN_RIGHT, style, ">");
    }
    if (active && menu->draft != NULL) {
        paintDraft(canvas, inside, style, menu->draft);
    } else if (line->hasArrows || line->isName) {
        canvasText(canvas, inside, ALIGN_CENTRE, style, line->value);
    } else {
        canvasText(canvas, value, ALIGN_RIGHT, style, line->value);
    }
    setTarget(canvas, row, number, line->hasArrows ? ON_RIGHT : ON_LINE);
    if (line->hasArrows) {
        setTarget(canvas, (Rect){value.x - 1, row.y, 3, 1}, number, ON_LEFT);
        setTarget(canvas, inside, number, line->isName ? ON_LINE : ON_RIGHT);
    }
}

// Draws four aces if they fit, and puts them and so many more rows in the
// middle of the room. Returns the room below them.
static Rect paintAces(Canvas *canvas, Rect room, int rows)
{
    Size card =
        cardSize((Size){room.width / NUM_ACES - 2, room.height - rows - 1});
    int spare = room.height - rows - card.height - 1;
    if (spare < 0) {
        return room;
    }
    rectTakeRows(&room, spare / 2);
    int y = rectTakeRows(&room, card.height + 1).y;
    for (int i = 0; i < NUM_ACES; i++) {
        int x = room.width / 2 + (i - NUM_ACES / 2) * (card.width + 2) + 1;
        cardDraw(canvas, (Rect){x, y, card.width, card.height},
                 (CardArt){CARD_FACE, 1, (Pip)i, WHITE, false});
    }
    return room;
}

// A list that does not fit scrolls, and says at either end that there is more.
static void paint(void *subject, Canvas *canvas)
{
    Menu *menu = subject;
    const Style heading = {GOLD, SHADE, true};
    const char *keys =
        menu->lines[menu->cursor].isSeat ? "? help" : "? help|q quit";
    Rect room = framePaint(tableFrame(menu->table), canvas,
                           menu->draft != NULL ? "" : keys);
    int shown = smaller(menu->count, room.height - OTHER_ROWS);
    room = paintAces(canvas, room, larger(shown, USUAL_LINES) + OTHER_ROWS);
    menu->top = smaller(menu->top, smaller(menu->cursor, menu->count - shown));
    menu->top = larger(menu->top, menu->cursor + 1 - shown);

    Rect list = rectCentre(rectTakeRows(&room, shown + 2),
                           (Size){LIST_WIDTH, shown + 2});
    canvasFill(canvas, rectRow(list, 0), heading, " ");
    canvasText(canvas, list, ALIGN_CENTRE, heading, menu->title);
    for (int i = 0; i < shown; i++) {
        paintLine(menu, canvas, rectRow(list, 1 + i), menu->top + i);
    }
    if (menu->top > 0) {
        canvasText(canvas, list, ALIGN_RIGHT, heading,
                   canvasSymbol(canvas, " ▲ more ", " ^ more "));
        setTarget(canvas, rectRow(list, 0), menu->top - 1, ON_MORE);
    }
    if (menu->top + shown < menu->count) {
        canvasText(canvas, rectRow(list, -1), ALIGN_RIGHT,
                   (Style){GOLD, FELT, true},
                   canvasSymbol(canvas, "▼ more ", "v more "));
        setTarget(canvas, rectRow(list, -1), menu->top + shown, ON_MORE);
    }
    canvasWrap(canvas, (Rect){1, room.y, room.width - 2, room.height},
               ALIGN_CENTRE, (Style){FAINT, FELT, false},
               menu->notice ? menu->notice : menu->lines[menu->cursor].about,
               0);
}

Painter menuPainter(Menu *menu)
{
    return (Painter){paint, menu};
}
