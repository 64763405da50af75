// The inside of a Table, for table.c and table_keys.c alone.
#ifndef COMMON_TABLE_PRIVATE_H
#define COMMON_TABLE_PRIVATE_H

#include "common/table/table.h"

enum { ROOM_FOR_BUTTONS = 58, MESSAGE_SIZE = 400 };

struct Table {
    Screen screen;
    Frame frame;
    const char *help;
    WaitHook beforeWait;
    MoveLog *log;
    long seed;
    Pace pace;
    bool onlyDeal;
    Scene scene;
    char message[MESSAGE_SIZE];
    char note[MESSAGE_SIZE];
    bool steered; // the last key was an arrow
    Key echo;     // ignored if it comes next, and before this time
    Millis echoUntil;
};

#endif
