// What the menu lists, and what its keys do.
#include "common/base/alloc.h"
#include "common/table/menu_private.h"
#include "common/table/name_field.h"

#define USE_THE_KEYS "The arrows choose, and Enter starts."

static Item *listGames(const Menu *menu, Item *item)
{
    const NamedGame *games = menu->contents.games;
    if (menu->contents.canContinue) {
        *item++ = (Item){"Continue", "Go on with the saved game.",
                         .action = MENU_CONTINUE};
    }
    Options settings = rowsGame(menu->contents.rows, menu->settings);
    for (const NamedGame *game = games; game && game->name; game++) {
        *item = (Item){game->name, game->about, MENU_NEW_GAME, .game = game};
        item += game->offer == NULL ||
                game->offer(menu->contents.type, &settings, item->detail);
    }
    *item++ = games == NULL
                  ? (Item){"New game", USE_THE_KEYS, .action = MENU_NEW_GAME}
                  : (Item){"Your own game",
                           "A new game, just as the settings describe it.",
                           .action = MENU_NEW_GAME};
    return item;
}

// A row can hide only rows below it, so the cursor stays on its item.
static void listItems(Menu *menu)
{
    Item *item = listGames(menu, menu->items);
    menu->firstRow = (int)(item - menu->items);
    for (const MenuRow *row = menu->contents.rows; row->label != NULL; row++) {
        if (rowApplies(row, menu->settings)) {
            *item++ =
                (Item){row->label, USE_THE_KEYS, MENU_NEW_GAME, .row = row};
        }
    }
    *item++ = (Item){"Progress", "Each player's games so far.",
                     .action = MENU_PROGRESS};
    menu->numItems = (int)(item - menu->items);

    Options settings = rowsGame(menu->contents.rows, menu->settings);
    menu->clash = (Error){0};
    menu->contents.check(&settings, &menu->clash);
}

Menu *menuOpen(Table *table, MenuContents contents, Options *settings)
{
    Menu *menu = allocate(sizeof *menu);
    *menu = (Menu){table, contents, settings, .game = contents.canContinue};
    rowsSettle(contents.rows, settings);
    listItems(menu);
    return menu;
}

bool menuClose(Menu *menu)
{
    bool changed = menu->changed;
    free(menu);
    return changed;
}

Options menuGame(const Menu *menu)
{
    Options options = rowsGame(menu->contents.rows, menu->settings);
    const NamedGame *game = menu->items[menu->game].game;
    if (game != NULL) {
        game->setUp(&options);
    }
    return options;
}

const OptionSpec *menuNameOption(const Menu *menu, int item)
{
    const MenuRow *row = menu->items[item].row;
    return row != NULL && rowIsName(row, menu->settings)
               ? optionFind(menu->settings, row->option)
               : NULL;
}

// Enter edits the name that is there, and a letter starts a new one. An empty
// name is no name. Returns the key that ended the typing.
static Key typeName(Menu *menu, Key key)
{
    const OptionSpec *spec = menuNameOption(menu, menu->item);
    bool edits = key.kind == KEY_ENTER || key.kind == KEY_TARGET;
    menu->draft[0] = '\0';
    if (!edits) {
        nameFieldEdit(menu->draft, key);
    } else if (!optionIsDefault(menu->settings, spec)) {
        snprintf(menu->draft, sizeof menu->draft, "%.*s", NAME_SIZE - 1,
                 menu->settings->of[spec->id].name);
    }
    menu->notice = NULL;
    menu->typing = true;
    do {
        key = screenKey(tableScreen(menu->table), menuPainter(menu));
    } while (nameFieldEdit(menu->draft, key));
    menu->typing = false;
    if (key.kind != KEY_ESCAPE && key.kind != KEY_STOP) {
        optionSet(menu->settings, spec,
                  menu->draft[0] != '\0' ? menu->draft : spec->initial,
                  &(Error){0});
        menu->changed = true;
        listItems(menu);
    }
    return key;
}

// On a row of choices, Left and Right change it. Elsewhere they go between the
// games and the settings.
static void goSideways(Menu *menu, KeyKind arrow)
{
    const MenuRow *row = menu->items[menu->item].row;
    if (row != NULL && !rowIsName(row, menu->settings)) {
        rowStep(row, menu->settings, arrow == KEY_RIGHT ? 1 : -1);
        menu->changed = true;
        listItems(menu);
        menu->game = row->forOwnGame ? menu->firstRow - 1 : menu->game;
    } else if (arrow == KEY_RIGHT && menu->item < menu->firstRow) {
        menu->item = menu->firstRow;
    } else if (arrow == KEY_LEFT && menu->item >= menu->firstRow) {
        menu->item = menu->game;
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
    if (kind == KEY_UP && menu->item > 0) {
        menu->item--;
    } else if (kind == KEY_TAB ||
               (kind == KEY_DOWN && menu->item + 1 < menu->numItems)) {
        menu->item = (menu->item + 1) % menu->numItems;
    } else if (kind == KEY_LEFT || kind == KEY_RIGHT) {
        goSideways(menu, kind);
    }
    if (menu->item < menu->firstRow &&
        menu->items[menu->item].action == MENU_NEW_GAME) {
        menu->game = menu->item;
    }
    return kind;
}

static bool mayStart(Menu *menu)
{
    const NamedGame *game = menu->items[menu->game].game;
    if (game != NULL && game->standsAlone) {
        return true;
    }
    return !errorIsSet(&menu->clash) &&
           (!menu->contents.canContinue ||
            panelConfirm(tableScreen(menu->table), menuPainter(menu),
                         "Give up the saved game?",
                         "A new game will take its place.", 'y'));
}

// Whether the key is the first letter of a name. A small q still quits.
static bool startsName(const Menu *menu, Key key)
{
    return menuNameOption(menu, menu->item) != NULL && key.typed > ' ' &&
           key.typed != '?' && key.typed != 'q';
}

MenuAction menuChoose(Menu *menu)
{
    for (;;) {
        Key key = screenKey(tableScreen(menu->table), menuPainter(menu));
        menu->notice = keyIsOneOf(key, "?") || key.kind == KEY_TAB
                           ? NULL
                           : describeStrayKey(key);
        bool enters = steer(menu, key) == KEY_ENTER;
        // A key that ends a name goes on to do its work, unless it is Enter.
        while (startsName(menu, key) ||
               (enters && menuNameOption(menu, menu->item) != NULL)) {
            key = typeName(menu, key);
            enters = key.kind != KEY_ENTER && steer(menu, key) == KEY_ENTER;
        }
        MenuAction action = menu->items[menu->item].action;
        if (key.kind == KEY_STOP || keyIsOneOf(key, "q")) {
            return MENU_QUIT;
        }
        if (keyIsOneOf(key, "?")) {
            tableHelp(menu->table, menuPainter(menu));
        } else if (enters && (action != MENU_NEW_GAME || mayStart(menu))) {
            return action;
        }
    }
}
