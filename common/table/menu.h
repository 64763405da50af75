// One page of the table's menu: a list of lines, with a cursor.
#ifndef COMMON_TABLE_MENU_H
#define COMMON_TABLE_MENU_H

#include "common/table/table.h"

enum { MAX_MENU_LINES = 16 };

typedef struct {
    const char *label;
    const char *value;
    const char *about; // shown under the list while the cursor is on the line
    bool isComputer;   // the value is its level
    bool hasArrows;    // Left and Right change the value
    bool isSeat;       // any letter, even q, starts a name
    bool isName;       // the value is a name, which can be edited
} MenuLine;

// Start from {0}, and set the table.
typedef struct {
    Table *table;
    const char *title;
    MenuLine lines[MAX_MENU_LINES];
    int count;
    int cursor;
    int top;            // the first line in view
    const char *notice; // shown in place of the line's `about`, if not NULL
    const char *draft;  // the name that is being typed, or NULL
    Key lastClick;
    Millis lastClickAt;
} Menu;

// Waits for a key, and returns it. Up, Down and Tab have already moved the
// cursor. A click moves it too, and is returned as Enter, Left or Right.
Key menuKey(Menu *menu);

// Lets the player type over a name, starting with this key. The name may be
// left empty. Returns false if they cancel.
bool menuTypeName(Menu *menu, Key key, char name[NAME_SIZE]);

#endif
