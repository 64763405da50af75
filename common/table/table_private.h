// The inside of a Table, for the three table*.c files alone.
#ifndef COMMON_TABLE_PRIVATE_H
#define COMMON_TABLE_PRIVATE_H

#include "common/table/table.h"

enum { MESSAGE_SIZE = 600 };

struct Table {
    Screen screen;
    Frame frame;
    const char *help;
    WaitHook beforeWait;
    MoveLog *log;
    long seed;
    Pace pace;
    Look look;
    Colour band; // behind the message
    Scene scene;
    char message[MESSAGE_SIZE];
    char note[MESSAGE_SIZE];
    bool steered; // the last key was an arrow
    Key echo;     // ignored if it comes next, and before this time
    Millis echoUntil;
};

// The keys that leave a game, and what each asks for.
const char *tableLeavingKeys(const Table *table);
Next tableNextFor(Key key);

// Lists the buttons for those keys, after the first ones, to fit that width.
void tableListButtons(const Table *table, const char *first, int width,
                      char buttons[MESSAGE_SIZE]);

// Draws the felt and the bars, with those buttons. Returns the room left.
Rect tablePaintBars(const Table *table, Canvas *canvas, const char *first);

#endif
