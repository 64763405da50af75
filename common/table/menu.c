#include "common/table/menu.h"

#include <string.h>

enum { DOUBLE_CLICK_TIME = 500 };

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
    Key key = screenKey(tableScreen(menu->table), menuPainter(menu));
    menu->notice = NULL;
    if (key.kind == KEY_TARGET) {
        key = (Key){.kind = followClick(menu, key)};
    } else if (key.kind == KEY_UP) {
        menu->cursor = (menu->cursor + menu->count - 1) % menu->count;
    } else if (key.kind == KEY_DOWN || key.kind == KEY_TAB) {
        menu->cursor = (menu->cursor + 1) % menu->count;
    } else if (keyIsOneOf(key, "?")) {
        tableHelp(menu->table, menuPainter(menu));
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
    Screen *screen = tableScreen(menu->table);
    menu->notice = "Enter keeps the name, and Esc cancels.";
    menu->draft = name;
    edit(name, key);
    while (edit(name, key = screenPeek(screen, menuPainter(menu), 0,
                                       SCREEN_NO_DEADLINE))) {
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
