#include "common/table/menu.h"

#include "common/table/card_art.h"

enum { CONTINUE, NEW_GAME, FIRST_CHOICE }; // the menu's items

// Each item has three spots, for a click on it and on its two arrows.
typedef enum { ON_ITEM, ON_PREVIOUS, ON_NEXT, SPOTS_PER_ITEM } Part;

enum { MENU_WIDTH = 34, LABEL_WIDTH = 12, ABOUT_ROWS = 3, NUM_ACES = 4 };

typedef struct {
    const Table *table;
    const MenuRow *rows;
    int chosen[MAX_MENU_ROWS];
    int firstItem, numItems;
    int item;
} Menu;

static int countChoices(const MenuRow *row)
{
    int count = 0;
    while (row->choices[count].name != NULL) {
        count++;
    }
    return count;
}

static const MenuChoice *choiceOf(const Menu *menu, int item)
{
    int row = item - FIRST_CHOICE;
    return &menu->rows[row].choices[menu->chosen[row]];
}

static void paintItem(const Menu *menu, Canvas *canvas, Rect row, int item)
{
    bool active = item == menu->item;
    Style style =
        active ? (Style){BLACK, GOLD, true} : (Style){CHALK, FELT, false};
    int spot = FIRST_SPOT + item * SPOTS_PER_ITEM;
    Rect label = {row.x + 2, row.y, LABEL_WIDTH, 1};
    canvasFill(canvas, row, style, " ");
    canvasText(canvas, row, ALIGN_LEFT, style,
               active ? canvasSymbol(canvas, "▸", ">") : "");
    if (item < FIRST_CHOICE) {
        canvasText(canvas, label, ALIGN_LEFT, style,
                   item == CONTINUE ? "Continue" : "New game");
        canvasSetSpot(canvas, row, spot + ON_ITEM);
        return;
    }
    Rect value = {label.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH - 3, 1};
    canvasText(canvas, label, ALIGN_LEFT, style,
               menu->rows[item - FIRST_CHOICE].label);
    canvasText(canvas, value, ALIGN_LEFT, style, "<");
    canvasText(canvas, value, ALIGN_CENTRE, style, choiceOf(menu, item)->name);
    canvasText(canvas, value, ALIGN_RIGHT, style, ">");
    canvasSetSpot(canvas, row, spot + ON_NEXT);
    canvasSetSpot(canvas, (Rect){value.x - 1, row.y, 3, 1}, spot + ON_PREVIOUS);
}

static void paint(void *subject, Canvas *canvas)
{
    const Menu *menu = subject;
    Rect room = tablePaintFrame(menu->table, canvas, "? help|q quit");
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

// After a game, the menu starts from that game's settings.
static void readChoices(Menu *menu, const Settings *settings)
{
    bool played = menu->table->scene.view != NULL;
    for (int row = 0; row < MAX_MENU_ROWS && menu->rows[row].label; row++) {
        const MenuChoice *choices = menu->rows[row].choices;
        menu->numItems++;
        menu->chosen[row] = menu->rows[row].usual;
        for (int i = 0; choices[i].name != NULL; i++) {
            const Setting *setting = &settings->of[choices[i].option];
            if ((setting->given || played) &&
                setting->number == choices[i].number) {
                menu->chosen[row] = i;
            }
        }
    }
}

// The game is what the menu shows. Of the last one, only the names carry over.
static void writeChoices(const Menu *menu, Settings *settings)
{
    const Option *options = menu->table->program->options;
    const Settings last = *settings;
    optionsReset(options, FOR_GAME, settings);
    for (const Option *option = options; option->name != NULL; option++) {
        if (option->takes == TAKES_NAME) {
            settings->of[option->id] = last.of[option->id];
        }
    }
    for (int item = FIRST_CHOICE; item < menu->numItems; item++) {
        const MenuChoice *choice = choiceOf(menu, item);
        settings->of[choice->option] =
            (Setting){.given = true, .number = choice->number};
    }
}

// Follows an arrow, or a click, which it returns as the key that does the same.
static KeyKind steer(Menu *menu, Key key)
{
    static const KeyKind byPart[] = {KEY_ENTER, KEY_LEFT, KEY_RIGHT};
    KeyKind kind = key.kind;
    if (kind == KEY_SPOT) {
        menu->item = key.code / SPOTS_PER_ITEM;
        kind = byPart[key.code % SPOTS_PER_ITEM];
    }
    if (kind == KEY_UP && menu->item > menu->firstItem) {
        menu->item--;
    } else if (kind == KEY_DOWN && menu->item + 1 < menu->numItems) {
        menu->item++;
    } else if ((kind == KEY_LEFT || kind == KEY_RIGHT) &&
               menu->item >= FIRST_CHOICE) {
        int row = menu->item - FIRST_CHOICE;
        int count = countChoices(&menu->rows[row]);
        menu->chosen[row] += kind == KEY_RIGHT ? 1 : count - 1;
        menu->chosen[row] -= menu->chosen[row] >= count ? count : 0;
    }
    return kind;
}

Next menuShow(Table *table, Settings *settings, bool canContinue)
{
    Menu menu = {table, table->program->menu, .numItems = FIRST_CHOICE};
    menu.item = menu.firstItem = canContinue ? CONTINUE : NEW_GAME;
    readChoices(&menu, settings);
    Painter painter = {paint, &menu};
    for (;;) {
        Key key = screenKey(&table->screen, painter);
        if (key.kind == KEY_STOP || keyIsOneOf(key, "q")) {
            return NEXT_QUIT;
        }
        if (keyIsOneOf(key, "?")) {
            tableHelp(table, painter);
        }
        if (steer(&menu, key) != KEY_ENTER) {
            continue;
        }
        if (menu.item == CONTINUE) {
            return NEXT_SAVED_GAME;
        }
        if (!canContinue ||
            panelConfirm(&table->screen, painter, "Give up the saved game?",
                         "A new game will take its place.", 'y')) {
            writeChoices(&menu, settings);
            return NEXT_NEW_DEAL;
        }
    }
}
