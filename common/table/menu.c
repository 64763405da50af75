#include "common/table/menu.h"

#include <string.h>

#include "common/table/card_art.h"

enum { CONTINUE, NEW_GAME, FIRST_CHOICE }; // the menu's items

// Each item has three targets, for a click on it and on its two arrows.
typedef enum { ON_ITEM, ON_PREVIOUS, ON_NEXT, TARGETS_PER_ITEM } Part;

enum { MENU_WIDTH = 34, LABEL_WIDTH = 12, ABOUT_ROWS = 3, NUM_ACES = 4 };

enum { MAX_MENU_ROWS = 8, MAX_CHOICES = 16 };

typedef struct {
    MenuChoice choices[MAX_CHOICES];
    int count;
    int chosen;
} Row;

typedef struct {
    Table *table;
    const MenuRow *specs;
    Row rows[MAX_MENU_ROWS];
    int firstItem, numItems;
    int item;
} Menu;

static const MenuChoice *choiceOf(const Menu *menu, int item)
{
    const Row *row = &menu->rows[item - FIRST_CHOICE];
    return &row->choices[row->chosen];
}

static void paintItem(const Menu *menu, Canvas *canvas, Rect row, int item)
{
    bool active = item == menu->item;
    Style style =
        active ? (Style){BLACK, GOLD, true} : (Style){CHALK, FELT, false};
    int target = FIRST_TARGET + item * TARGETS_PER_ITEM;
    Rect label = {row.x + 2, row.y, LABEL_WIDTH, 1};
    canvasFill(canvas, row, style, " ");
    canvasText(canvas, row, ALIGN_LEFT, style,
               active ? canvasSymbol(canvas, "▸", ">") : "");
    if (item < FIRST_CHOICE) {
        canvasText(canvas, label, ALIGN_LEFT, style,
                   item == CONTINUE ? "Continue" : "New game");
        canvasSetTarget(canvas, row, target + ON_ITEM);
        return;
    }
    Rect value = {label.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH - 3, 1};
    canvasText(canvas, label, ALIGN_LEFT, style,
               menu->specs[item - FIRST_CHOICE].label);
    canvasText(canvas, value, ALIGN_LEFT, style, "<");
    canvasText(canvas, value, ALIGN_CENTRE, style, choiceOf(menu, item)->name);
    canvasText(canvas, value, ALIGN_RIGHT, style, ">");
    canvasSetTarget(canvas, row, target + ON_NEXT);
    canvasSetTarget(canvas, (Rect){value.x - 1, row.y, 3, 1},
                    target + ON_PREVIOUS);
}

static void paint(void *subject, Canvas *canvas)
{
    const Menu *menu = subject;
    Rect room = framePaint(tableFrame(menu->table), canvas, "? help|q quit");
    int listHeight = menu->numItems - menu->firstItem + 1 + ABOUT_ROWS;
    Size card = cardSize(
        (Size){room.width / NUM_ACES - 2, room.height - listHeight - 2});
    int spare = room.height - listHeight - card.height - 1;
    int y = room.y + (spare > 0 ? spare / 2 : 0);

    for (int i = 0; i < NUM_ACES && spare >= 0; i++) {
        int x = room.width / 2 + (i - NUM_ACES / 2) * (card.width + 2) + 1;
        cardDraw(canvas, (Rect){x, y, card.width, card.height},
                 (CardArt){CARD_FACE, 1, (Pip)i, WHITE, false});
    }
    y += spare >= 0 ? card.height + 1 : 0;
    for (int item = menu->firstItem; item < menu->numItems; item++) {
        Rect row = {(room.width - MENU_WIDTH) / 2, y++, MENU_WIDTH, 1};
        paintItem(menu, canvas, row, item);
    }
    const char *about =
        menu->item >= FIRST_CHOICE ? choiceOf(menu, menu->item)->about : NULL;
    canvasWrap(canvas, (Rect){1, y + 1, room.width - 2, ABOUT_ROWS},
               ALIGN_CENTRE, (Style){FAINT, FELT, false},
               about ? about : "The arrows choose, and Enter starts.", 0);
}

static Row makeRow(const MenuRow *spec, const Options *options)
{
    Row row = {0};
    const OptionSpec *option = optionFind(options, spec->option);
    for (int i = 0; option->choices && option->choices[i].name; i++) {
        const Choice *choice = &option->choices[i];
        if (choice->about != NULL) {
            row.choices[row.count++] =
                (MenuChoice){choice->name, option->id, i, choice->about};
        }
    }
    for (const MenuChoice *more = spec->more; more && more->name; more++) {
        row.choices[row.count++] = *more;
    }
    bool given = false;
    for (int i = 0; i < row.count; i++) {
        const OptionValue *value = &options->of[row.choices[i].option];
        if (value->given && value->number == row.choices[i].number) {
            given = true;
            row.chosen = i;
        } else if (!given && strcmp(row.choices[i].name, spec->usual) == 0) {
            row.chosen = i;
        }
    }
    return row;
}

// The game is what the menu shows. Of the last one, only the names carry over.
static void writeChoices(const Menu *menu, Options *options)
{
    const Options last = *options;
    optionsReset(options, FOR_GAME);
    for (const OptionSpec *spec = options->specs; spec->name; spec++) {
        if (spec->takes == TAKES_NAME) {
            options->of[spec->id] = last.of[spec->id];
        }
    }
    for (int item = FIRST_CHOICE; item < menu->numItems; item++) {
        const MenuChoice *choice = choiceOf(menu, item);
        options->of[choice->option] =
            (OptionValue){.given = true, .number = choice->number};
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
    if (kind == KEY_UP && menu->item > menu->firstItem) {
        menu->item--;
    } else if (kind == KEY_DOWN && menu->item + 1 < menu->numItems) {
        menu->item++;
    } else if ((kind == KEY_LEFT || kind == KEY_RIGHT) &&
               menu->item >= FIRST_CHOICE) {
        Row *row = &menu->rows[menu->item - FIRST_CHOICE];
        row->chosen += kind == KEY_RIGHT ? 1 : row->count - 1;
        row->chosen -= row->chosen >= row->count ? row->count : 0;
    }
    return kind;
}

MenuAction menuShow(Table *table, const MenuRow rows[], Options *options,
                    bool canContinue)
{
    Menu menu = {table, rows, .numItems = FIRST_CHOICE};
    menu.item = menu.firstItem = canContinue ? CONTINUE : NEW_GAME;
    for (int i = 0; rows[i].label != NULL; i++, menu.numItems++) {
        menu.rows[i] = makeRow(&rows[i], options);
    }
    Screen *screen = tableScreen(table);
    Painter painter = {paint, &menu};
    for (;;) {
        Key key = screenKey(screen, painter);
        if (key.kind == KEY_STOP || keyIsOneOf(key, "q")) {
            return MENU_QUIT;
        }
        if (keyIsOneOf(key, "?")) {
            tableHelp(table, painter);
        }
        if (steer(&menu, key) != KEY_ENTER) {
            continue;
        }
        if (menu.item == CONTINUE) {
            return MENU_CONTINUE;
        }
        if (!canContinue ||
            panelConfirm(screen, painter, "Give up the saved game?",
                         "A new game will take its place.", 'y')) {
            writeChoices(&menu, options);
            return MENU_NEW_GAME;
        }
    }
}
