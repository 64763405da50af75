#include "common/table/menu.h"

#include <string.h>

#include "common/table/card_art.h"

enum {
    LIST_WIDTH = 40,
    LABEL_WIDTH = 11,
    ABOUT_ROWS = 2,
    OTHER_ROWS = 2 + ABOUT_ROWS, // with the title, and a gap under the list
    USUAL_LINES = 11, // room is left for so many, so that the title stays put
    NUM_ACES = 4,
    DOUBLE_CLICK_TIME = 500
};

// What can be clicked on a line. ON_MORE only brings the line into view.
typedef enum { ON_LINE, ON_LEFT, ON_RIGHT, ON_MORE, PARTS_PER_LINE } MenuPart;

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
    Style style = active ? CHOSEN_TEXT : PLAIN_TEXT;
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
        canvasText(canvas, inside, ALIGN_CENTRE, style,
                   FORMATTED("%s%s", line->isComputer ? "computer: " : "",
                             line->value));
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
    const MenuLine *line = &menu->lines[menu->cursor];
    const char *keys = line->isSeat ? "? help" : "? help|q quit";
    Rect room = framePaint(&menu->table->frame, canvas,
                           menu->draft != NULL ? "" : keys);
    int shown = smaller(menu->count, room.height - OTHER_ROWS);
    room = paintAces(canvas, room, larger(shown, USUAL_LINES) + OTHER_ROWS);
    menu->top = smaller(menu->top, smaller(menu->cursor, menu->count - shown));
    menu->top = larger(menu->top, menu->cursor + 1 - shown);

    Rect list =
        rectAlign(rectTakeRows(&room, shown + 2), ALIGN_CENTRE, LIST_WIDTH);
    canvasFill(canvas, rectRow(list, 0), BAR_TITLE, " ");
    canvasText(canvas, list, ALIGN_CENTRE, BAR_TITLE, menu->title);
    for (int i = 0; i < shown; i++) {
        paintLine(menu, canvas, rectRow(list, 1 + i), menu->top + i);
    }
    if (menu->top > 0) {
        canvasText(canvas, list, ALIGN_RIGHT, BAR_TITLE,
                   canvasSymbol(canvas, " ▲ more ", " ^ more "));
        setTarget(canvas, rectRow(list, 0), menu->top - 1, ON_MORE);
    }
    if (menu->top + shown < menu->count) {
        canvasText(canvas, rectRow(list, -1), ALIGN_RIGHT, GOLD_TEXT,
                   canvasSymbol(canvas, "▼ more ", "v more "));
        setTarget(canvas, rectRow(list, -1), menu->top + shown, ON_MORE);
    }
    canvasWrap(canvas, rectAlign(room, ALIGN_CENTRE, room.width - 2),
               ALIGN_CENTRE, QUIET_TEXT,
               menu->notice ? menu->notice : line->about, 0);
}

// A double click counts once, or its second half would land on the next page.
static KeyKind followClick(Menu *menu, Key click)
{
    static const KeyKind keys[] = {KEY_ENTER, KEY_LEFT, KEY_RIGHT, KEY_NONE};
    Millis now = systemNow();
    if (menu->lastClick.code % PARTS_PER_LINE == ON_LINE &&
        click.x == menu->lastClick.x && click.y == menu->lastClick.y &&
        now - menu->lastClickAt < DOUBLE_CLICK_TIME) {
        return KEY_NONE;
    }
    menu->lastClick = click;
    menu->lastClickAt = now;
    menu->cursor = click.code / PARTS_PER_LINE;
    return keys[click.code % PARTS_PER_LINE];
}

Key menuKey(Menu *menu)
{
    Key key = screenKey(&menu->table->screen, (Painter){paint, menu});
    menu->notice = NULL;
    if (key.kind == KEY_TARGET) {
        key = (Key){.kind = followClick(menu, key)};
    } else if (key.kind == KEY_UP) {
        menu->cursor = (menu->cursor + menu->count - 1) % menu->count;
    } else if (key.kind == KEY_DOWN || key.kind == KEY_TAB) {
        menu->cursor = (menu->cursor + 1) % menu->count;
    } else if (keyIsOneOf(key, "?")) {
        panelTell(&menu->table->screen, HELP_TITLE, menu->table->help);
    } else {
        menu->notice = describeStrayKey(key);
    }
    return key;
}

// Adds a character, if a name may have it, or rubs one out. Returns false for
// a key that ends the typing.
static bool edit(char name[NAME_SIZE], Key key)
{
    size_t length = strlen(name);
    if (key.kind == KEY_ESCAPE && key.code == '\b') {
        while (length > 0 && (name[--length] & 0xC0) == 0x80) {
            // back over the later bytes of a character, to its first
        }
        name[length] = '\0';
        return true;
    }
    if (key.typed != 0 && length + UTF8_MAX < NAME_SIZE) {
        name[length + utf8Put(name + length, key.typed)] = '\0';
        if (!isName(name) || name[0] == ' ') {
            name[length] = '\0';
        }
    }
    return key.typed != 0 || key.kind == KEY_OTHER;
}

bool menuTypeName(Menu *menu, Key key, char name[NAME_SIZE])
{
    Screen *screen = &menu->table->screen;
    menu->notice = "Enter keeps the name, and Esc cancels.";
    menu->draft = name;
    edit(name, key);
    while (edit(name, key = screenPeek(screen, 0, SCREEN_NO_DEADLINE))) {
        screenDrop(screen);
    }
    menu->draft = menu->notice = NULL;
    for (size_t end = strlen(name); end > 0 && name[end - 1] == ' '; end--) {
        name[end - 1] = '\0';
    }
    // Enter goes to the next line, as in a form. An arrow, Tab or a click is
    // left in the queue, to do what it always does.
    if (key.kind == KEY_ENTER || key.kind == KEY_ESCAPE) {
        screenDrop(screen);
        menu->cursor += key.kind == KEY_ENTER;
    }
    return key.kind != KEY_ESCAPE && key.kind != KEY_STOP;
}
