#include "common/table/menu.h"

#include "common/base/alloc.h"
#include "common/table/card_art.h"
#include "common/table/name_field.h"

// Each item has three targets, for a click on it and on its two arrows.
typedef enum { ON_ITEM, ON_PREVIOUS, ON_NEXT, TARGETS_PER_ITEM } Part;

enum { MENU_WIDTH = 38, LABEL_WIDTH = 12, ABOUT_ROWS = 2, NUM_ACES = 4 };
enum { MAX_ITEMS = 16 };

// A row, or else an action.
typedef struct {
    const MenuRow *row;
    MenuAction action;
} Item;

struct Menu {
    Table *table;
    const MenuRow *rows;
    Options *options;
    bool canContinue, hasDaily;
    Item items[MAX_ITEMS];
    int numItems;
    int item;
    bool changed;
    bool typing; // the item's name, into the draft
    char draft[NAME_SIZE];
    const char *notice; // in place of the item's description, if not NULL
};

static const struct {
    const char *label, *about;
} ACTIONS[] = {
    [MENU_CONTINUE] = {"Continue", "Go on with the saved game."},
    [MENU_NEW_GAME] = {"New game", "The arrows choose, and Enter starts."},
    [MENU_DAILY] = {"Daily deal", "Today's deal, the same for everyone. Your "
                                  "first attempt counts."},
    [MENU_PROGRESS] = {"Progress", "Each player's games so far."}};

// A row can hide only rows below it, so the cursor stays on its item.
static void listItems(Menu *menu)
{
    Item *item = menu->items;
    if (menu->canContinue) {
        *item++ = (Item){.action = MENU_CONTINUE};
    }
    *item++ = (Item){.action = MENU_NEW_GAME};
    for (const MenuRow *row = menu->rows; row->label != NULL; row++) {
        if (rowApplies(row, menu->options)) {
            *item++ = (Item){row, MENU_NEW_GAME};
        }
    }
    if (menu->hasDaily) {
        *item++ = (Item){.action = MENU_DAILY};
    }
    *item++ = (Item){.action = MENU_PROGRESS};
    menu->numItems = (int)(item - menu->items);
}

Menu *menuOpen(Table *table, const MenuRow rows[], Options *options,
               bool canContinue, bool hasDaily)
{
    Menu *menu = allocate(sizeof *menu);
    *menu = (Menu){table, rows, options, canContinue, .hasDaily = hasDaily};
    rowsSettle(rows, options);
    listItems(menu);
    return menu;
}

bool menuClose(Menu *menu)
{
    bool changed = menu->changed;
    free(menu);
    return changed;
}

static bool isNameItem(const Menu *menu, int item)
{
    const MenuRow *row = menu->items[item].row;
    return row != NULL && rowIsName(row, menu->options);
}

static void paintName(const Menu *menu, Canvas *canvas, Rect room, Style style,
                      int item)
{
    const OptionSpec *spec =
        optionFind(menu->options, menu->items[item].row->option);
    if (menu->typing && item == menu->item) {
        nameFieldPaint(canvas, room, style, menu->draft);
    } else {
        canvasText(canvas, room, ALIGN_CENTRE, style,
                   optionIsDefault(menu->options, spec)
                       ? "(none)"
                       : menu->options->of[spec->id].name);
    }
}

static void paintItem(const Menu *menu, Canvas *canvas, Rect row, int item)
{
    const Item *shown = &menu->items[item];
    bool active = item == menu->item;
    Style style =
        active ? (Style){BLACK, GOLD, true} : (Style){CHALK, FELT, false};
    ClickTarget target = FIRST_TARGET + item * TARGETS_PER_ITEM;
    Rect label = {row.x + 2, row.y, LABEL_WIDTH, 1};
    Rect value = {label.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH - 3, 1};
    canvasFill(canvas, row, style, " ");
    canvasText(canvas, row, ALIGN_LEFT, style,
               active ? canvasSymbol(canvas, "▸", ">") : "");
    canvasText(canvas, label, ALIGN_LEFT, style,
               shown->row ? shown->row->label : ACTIONS[shown->action].label);
    if (isNameItem(menu, item)) {
        paintName(menu, canvas, value, style, item);
    }
    if (shown->row == NULL || isNameItem(menu, item)) {
        canvasSetTarget(canvas, row, target + ON_ITEM);
        return;
    }
    canvasText(canvas, value, ALIGN_LEFT, style, "<");
    canvasText(canvas, value, ALIGN_CENTRE, style,
               rowChoice(shown->row, menu->options).name);
    canvasText(canvas, value, ALIGN_RIGHT, style, ">");
    canvasSetTarget(canvas, row, target + ON_NEXT);
    canvasSetTarget(canvas, (Rect){value.x - 1, row.y, 3, 1},
                    target + ON_PREVIOUS);
}

static const char *describeItem(const Menu *menu)
{
    const Item *item = &menu->items[menu->item];
    if (menu->notice != NULL) {
        return menu->notice;
    }
    if (isNameItem(menu, menu->item)) {
        return menu->typing ? "Enter keeps it, and Esc cancels."
                            : "Type a name.";
    }
    const char *about =
        item->row ? rowChoice(item->row, menu->options).about : NULL;
    return about != NULL ? about : ACTIONS[item->action].about;
}

// The layout leaves room for hidden rows, so that nothing jumps. In a low
// window the list scrolls.
static void paint(void *subject, Canvas *canvas)
{
    const Menu *menu = subject;
    Rect room = framePaint(tableFrame(menu->table), canvas,
                           menu->typing ? "" : "? help|q quit");
    int lines = menu->numItems;
    for (const MenuRow *row = menu->rows; row->label != NULL; row++) {
        lines += !rowApplies(row, menu->options);
    }
    int listHeight = lines + 1 + ABOUT_ROWS;
    Size card = cardSize(
        (Size){room.width / NUM_ACES - 2, room.height - listHeight - 2});
    int spare = room.height - listHeight - card.height - 1;
    int y = room.y + (spare > 0 ? spare / 2 : 0);
    for (int i = 0; i < NUM_ACES && spare >= 0; i++) {
        int x = room.width / 2 + (i - NUM_ACES / 2) * (card.width + 2) + 1;
        cardDraw(
            canvas, (Rect){x, y, card.width, card.height},
            (CardArt){
                .side = CARD_FACE, .rank = 1, .pip = (Pip)i, .paper = WHITE});
    }
    y += spare >= 0 ? card.height + 1 : 0;

    bool cramped = listHeight > room.height;
    lines = cramped ? room.height - ABOUT_ROWS : lines;
    int first = menu->item < lines ? 0 : menu->item - lines + 1;
    for (int i = 0; i < lines && first + i < menu->numItems; i++) {
        Rect row = {(room.width - MENU_WIDTH) / 2, y + i, MENU_WIDTH, 1};
        paintItem(menu, canvas, row, first + i);
    }
    canvasWrap(
        canvas, (Rect){1, y + lines + !cramped, room.width - 2, ABOUT_ROWS},
        ALIGN_CENTRE, (Style){FAINT, FELT, false}, describeItem(menu), 0);
}

Painter menuPainter(Menu *menu)
{
    return (Painter){paint, menu};
}

// Enter, an arrow or a click keeps the name, and an empty one is no name.
static void typeName(Menu *menu, Key key)
{
    const OptionSpec *spec =
        optionFind(menu->options, menu->items[menu->item].row->option);
    snprintf(menu->draft, sizeof menu->draft, "%s",
             optionIsDefault(menu->options, spec)
                 ? ""
                 : menu->options->of[spec->id].name);
    menu->typing = true;
    if (key.kind != KEY_ENTER) {
        nameFieldEdit(menu->draft, key);
    }
    do {
        key = screenKey(tableScreen(menu->table), menuPainter(menu));
    } while (nameFieldEdit(menu->draft, key));
    menu->typing = false;
    if (key.kind != KEY_ESCAPE && key.kind != KEY_STOP) {
        optionSet(menu->options, spec,
                  menu->draft[0] != '\0' ? menu->draft : spec->initial,
                  &(Error){0});
        menu->changed = true;
    }
}

// Follows an arrow, or a click, which it returns as the key that does the same.
static KeyKind steer(Menu *menu, Key key)
{
    static const KeyKind byPart[] = {KEY_ENTER, KEY_LEFT, KEY_RIGHT};
    KeyKind kind = key.kind;
    if (kind == KEY_TARGET) {
        menu->item = key.code / TARGETS_PER_ITEM;
        kind = byPart[key.code % TARGETS_PER_ITEM];
    }
    const MenuRow *row = menu->items[menu->item].row;
    if (kind == KEY_UP && menu->item > 0) {
        menu->item--;
    } else if (kind == KEY_DOWN && menu->item + 1 < menu->numItems) {
        menu->item++;
    } else if ((kind == KEY_LEFT || kind == KEY_RIGHT) && row != NULL) {
        rowStep(row, menu->options, kind == KEY_RIGHT ? 1 : -1);
        menu->changed = true;
        listItems(menu);
    }
    return kind;
}

MenuAction menuChoose(Menu *menu)
{
    Screen *screen = tableScreen(menu->table);
    for (;;) {
        Key key = screenKey(screen, menuPainter(menu));
        menu->notice = keyIsOneOf(key, "?") ? NULL : describeStrayKey(key);
        if (key.kind == KEY_STOP ||
            (keyIsOneOf(key, "q") &&
             !(key.typed == 'Q' && isNameItem(menu, menu->item)))) {
            return MENU_QUIT;
        }
        if (keyIsOneOf(key, "?")) {
            tableHelp(menu->table, menuPainter(menu));
        }
        bool spells =
            isNameItem(menu, menu->item) && key.typed > ' ' && key.typed != '?';
        if (steer(menu, key) != KEY_ENTER && !spells) {
            continue;
        }
        MenuAction action = menu->items[menu->item].action;
        if (isNameItem(menu, menu->item)) {
            menu->notice = NULL;
            typeName(menu, key);
        } else if (action != MENU_NEW_GAME || !menu->canContinue ||
                   panelConfirm(screen, menuPainter(menu),
                                "Give up the saved game?",
                                "A new game will take its place.", 'y')) {
            return action;
        }
    }
}
