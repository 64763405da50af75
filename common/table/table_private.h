// The inside of a Table, for table.c and table_keys.c alone.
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
    Colour band; // behind the message
    Scene scene;
    char message[MESSAGE_SIZE];
    char note[MESSAGE_SIZE];
    bool steered; // the last key was an arrow
    Key echo;     // this key is ignored if it comes next, before echoUntil
    Millis echoUntil;
    bool drumming; // the echo is ignored for as long as it keeps coming
};

#endif
