// How the menu is drawn.
#include "common/base/number.h"
#include "common/table/card_art.h"
#include "common/table/menu_private.h"
#include "common/table/name_field.h"

enum {
    COLUMN_WIDTH = 38,
    COLUMN_GAP = 2,
    LABEL_WIDTH = 12,
    ABOUT_ROWS = 2,
    NUM_ACES = 4
};

static void paintName(const Menu *menu, Canvas *canvas, Rect room, Style style,
                      int item)
{
    const OptionSpec *spec = menuNameOption(menu, item);
    if (menu->typing && item == menu->item) {
        nameFieldPaint(canvas, room, style, menu->draft);
    } else {
        canvasText(canvas, room, ALIGN_CENTRE, style,
                   optionIsDefault(menu->settings, spec)
                       ? "(none)"
                       : menu->settings->of[spec->id].name);
    }
}

static void paintItem(const Menu *menu, Canvas *canvas, Rect row, int item)
{
    const Item *shown = &menu->items[item];
    bool active = item == menu->item;
    bool wouldStart = item == menu->game && menu->items[menu->item].row != NULL;
    Style style = active ? (Style){BLACK, GOLD, true}
                         : (Style){wouldStart ? GOLD : CHALK, FELT, wouldStart};
    ClickTarget target = FIRST_TARGET + item * TARGETS_PER_ITEM;
    Rect label = {row.x + 2, row.y, row.width - 3, 1};
    canvasFill(canvas, row, style, " ");
    canvasText(canvas, row, ALIGN_LEFT, style,
               active ? canvasSymbol(canvas, "▸", ">") : "");
    int used =
        larger(canvasText(canvas, label, ALIGN_LEFT, style, shown->label) + 1,
               LABEL_WIDTH);
    Rect value = {label.x + used, row.y, label.width - used, 1};
    if (shown->row == NULL) {
        canvasText(canvas, value, ALIGN_RIGHT, style, shown->detail);
        canvasSetTarget(canvas, row, target + ON_ITEM);
    } else if (menuNameOption(menu, item) != NULL) {
        paintName(menu, canvas, value, style, item);
        canvasSetTarget(canvas, row, target + ON_ITEM);
    } else {
        canvasText(canvas, value, ALIGN_LEFT, style, "<");
        canvasText(canvas, value, ALIGN_CENTRE, style,
                   rowChoice(shown->row, menu->settings).name);
        canvasText(canvas, value, ALIGN_RIGHT, style, ">");
        canvasSetTarget(canvas, row, target + ON_NEXT);
        canvasSetTarget(canvas, (Rect){value.x - 1, row.y, 3, 1},
                        target + ON_PREVIOUS);
    }
}

// Lists the items from `first` up to `end`, as far as the column holds them.
static void paintItems(const Menu *menu, Canvas *canvas, Rect column, int first,
                       int end)
{
    for (int i = 0; i < column.height && first + i < end; i++) {
        paintItem(menu, canvas, rectRow(column, i), first + i);
    }
}

static void paintColumn(const Menu *menu, Canvas *canvas, Rect column,
                        const char *heading, int first, int end)
{
    const Style style = {GOLD, SHADE, true};
    Rect top = rectTakeRows(&column, 1);
    canvasFill(canvas, top, style, " ");
    canvasText(canvas, top, ALIGN_CENTRE, style, heading);
    paintItems(menu, canvas, column, first, end);
}

static const char *describeItem(const Menu *menu)
{
    const Item *item = &menu->items[menu->item];
    bool standsAlone = item->game != NULL && item->game->standsAlone;
    if (menu->notice != NULL) {
        return menu->notice;
    }
    if (menuNameOption(menu, menu->item) != NULL) {
        return menu->typing ? "Enter, Down or Tab keeps it, and Esc cancels."
                            : "Type a name.";
    }
    if (item->action == MENU_NEW_GAME && !standsAlone &&
        errorIsSet(&menu->clash)) {
        return menu->clash.text;
    }
    const char *about =
        item->row ? rowChoice(item->row, menu->settings).about : NULL;
    return about != NULL ? about : item->about;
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

// The layout leaves room for hidden rows, so that nothing jumps. Named games
// stand beside the settings; in a small window they are one list that scrolls.
static void paint(void *subject, Canvas *canvas)
{
    const Menu *menu = subject;
    Rect room = framePaint(tableFrame(menu->table), canvas,
                           menu->typing ? "" : "? help|q quit");
    int rows = menu->numItems - menu->firstRow;
    for (const MenuRow *row = menu->contents.rows; row->label != NULL; row++) {
        rows += !rowApplies(row, menu->settings);
    }
    Size both = {2 * COLUMN_WIDTH + COLUMN_GAP,
                 1 + larger(rows, menu->firstRow)};
    bool sideBySide =
        menu->contents.games != NULL &&
        sizeFits(both, (Size){room.width, room.height - ABOUT_ROWS});
    Size list = sideBySide ? both : (Size){COLUMN_WIDTH, menu->firstRow + rows};
    list.height = smaller(list.height, room.height - ABOUT_ROWS);
    room = paintAces(canvas, room, list.height + 1 + ABOUT_ROWS);

    Rect column = rectCentre(rectTakeRows(&room, list.height), list);
    column.width = COLUMN_WIDTH;
    if (sideBySide) {
        paintColumn(menu, canvas, column, "Play", 0, menu->firstRow);
        column.x += COLUMN_WIDTH + COLUMN_GAP;
        paintColumn(menu, canvas, column, "Settings", menu->firstRow,
                    menu->numItems);
    } else {
        paintItems(menu, canvas, column,
                   larger(menu->item + 1 - list.height, 0), menu->numItems);
    }
    rectTakeRows(&room, room.height > ABOUT_ROWS);
    canvasWrap(canvas, (Rect){1, room.y, room.width - 2, ABOUT_ROWS},
               ALIGN_CENTRE, (Style){FAINT, FELT, false}, describeItem(menu),
               0);
}

Painter menuPainter(Menu *menu)
{
    return (Painter){paint, menu};
}
