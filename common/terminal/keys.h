// Turns a terminal's bytes into keys and clicks, one byte at a time, so it does
// not matter how reads divide them. Pasted text is dropped.
#ifndef COMMON_KEYS_H
#define COMMON_KEYS_H

#include <stdbool.h>

#include "common/os/system.h"

typedef enum {
    KEY_NONE,
    KEY_CHAR,   // code: printable ASCII, in lower case
    KEY_ENTER,  // or Space; code says which
    KEY_ESCAPE, // or Backspace, whose code is '\b'
    KEY_UP,     // the arrows are in the order of their escape codes
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_CLICK, // x and y, from 0
    KEY_TAB,
    KEY_REDRAW, // Ctrl-L, which the screen acts on
    KEY_OTHER,
    KEY_TARGET, // from the screen: a click on the target that code numbers
    KEY_STOP    // from the screen: the program must end
} KeyKind;

typedef struct {
    KeyKind kind;
    int code;
    int x, y;
    Rune typed; // the character as it was typed, for names; else 0
} Key;

typedef enum {
    IN_TEXT,
    AFTER_ESCAPE,
    AFTER_LONE_ESCAPE, // already reported as a key, but a sequence may follow
    IN_CHARACTER,      // of more than one byte
    IN_SEQUENCE,       // ESC [
    IN_KEYPAD,         // ESC O
    IN_REPLY, // a terminal's, from ESC ], ESC P or ESC _ up to BEL or ESC \.
    IN_FUNCTION_KEY, // the Linux console's ESC [ [ x
    IN_OLD_CLICK     // ESC [ M and three raw bytes
} KeyState;

enum { KEY_NUMBERS = 3 };

// Start from {0}.
typedef struct {
    KeyState state;
    bool pasting;
    bool isClick;
    char bytes[UTF8_MAX + 1];
    int count;
    int numbers[KEY_NUMBERS];
} KeyDecoder;

// Returns KEY_NONE until a key is complete.
Key keysFeed(KeyDecoder *decoder, unsigned char byte);

// How long a silence calls for keysSilence, or -1 if none does.
Millis keysPatience(const KeyDecoder *decoder);

// Takes a waiting ESC as the Escape key, and gives up on anything else that is
// unfinished, so that it cannot eat later keys.
Key keysSilence(KeyDecoder *decoder);

bool keyIsArrow(Key key);

// Whether the key is one of these characters.
bool keyIsOneOf(Key key, const char *characters);

#endif
