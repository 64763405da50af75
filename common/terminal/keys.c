#include "common/terminal/keys.h"

#include <string.h>

enum {
    ESC = 0x1B,
    DEL = 0x7F,
    CTRL_L = 0x0C,
    KEYPAD_OFFSET = 0x40, // ESC O p is 0, and ESC O M is Enter
    PASTE_START = 200,
    PASTE_END = 201,
    NUMBER_LIMIT = 100000,
    OLD_CLICK_OFFSET = 32,
    CLICK_MODIFIERS = 4 | 8 | 16, // Shift, Alt and Ctrl
    ESCAPE_PATIENCE = 100,
    SEQUENCE_PATIENCE = 250,
    LATE_SEQUENCE_PATIENCE = 600, // since the ESC, over a slow link
    PASTE_PATIENCE = 500
};

static const Key NONE = {.kind = KEY_NONE};

// No key is complete yet, so it returns none.
static Key enterState(KeyDecoder *decoder, KeyState state)
{
    *decoder = (KeyDecoder){state, .pasting = decoder->pasting};
    return NONE;
}

static Key plainKey(unsigned char byte)
{
    if (byte == '\r' || byte == '\n' || byte == ' ') {
        return (Key){KEY_ENTER, byte, .typed = byte == ' ' ? byte : 0};
    }
    if (byte == '\t') {
        return (Key){.kind = KEY_TAB};
    }
    if (byte == DEL || byte == '\b') {
        return (Key){KEY_ESCAPE, .code = '\b'};
    }
    if (byte > ' ' && byte < DEL) {
        bool upper = byte >= 'A' && byte <= 'Z';
        return (Key){KEY_CHAR, upper ? byte - 'A' + 'a' : byte, .typed = byte};
    }
    return (Key){.kind = byte == CTRL_L ? KEY_REDRAW : KEY_OTHER};
}

static Key continueCharacter(KeyDecoder *decoder, unsigned char byte)
{
    if (decoder->state != IN_CHARACTER) {
        enterState(decoder, IN_CHARACTER);
    }
    const char *bytes = decoder->bytes;
    decoder->bytes[decoder->count++] = (char)byte;
    if ((size_t)decoder->count < utf8Length((unsigned char)bytes[0])) {
        return NONE;
    }
    decoder->state = IN_TEXT;
    return (Key){KEY_OTHER, .typed = utf8Next(&bytes)};
}

// The numbers are the button, the column and the row. Only the left one counts.
static Key click(const int numbers[KEY_NUMBERS])
{
    if ((numbers[0] & ~CLICK_MODIFIERS) != 0) {
        return NONE;
    }
    return (Key){.kind = KEY_CLICK, .x = numbers[1] - 1, .y = numbers[2] - 1};
}

static Key endSequence(KeyDecoder *decoder, unsigned char last)
{
    int first = decoder->numbers[0];
    bool bare = decoder->count == 0 && first == 0 && !decoder->isClick;
    bool keypad = decoder->state == IN_KEYPAD;
    decoder->state = IN_TEXT;
    if (keypad && (last == 'M' || (last >= 'j' && last <= 'y'))) {
        return plainKey((unsigned char)(last - KEYPAD_OFFSET));
    }
    if (decoder->isClick) {
        return last == 'M' ? click(decoder->numbers) : NONE; // 'm' is a release
    }
    if (last == '~' && (first == PASTE_START || first == PASTE_END)) {
        decoder->pasting = first == PASTE_START;
        return NONE;
    }
    if (bare && !keypad && (last == 'M' || last == '[')) {
        return enterState(decoder,
                          last == 'M' ? IN_OLD_CLICK : IN_FUNCTION_KEY);
    }
    if (last >= 'A' && last <= 'D') {
        return (Key){.kind = (KeyKind)(KEY_UP + (last - 'A'))};
    }
    return (Key){.kind = KEY_OTHER};
}

static Key continueSequence(KeyDecoder *decoder, unsigned char byte)
{
    if (byte >= '@' || byte == '$') { // rxvt ends a shifted key with $
        return endSequence(decoder, byte);
    }
    if (byte == '<') {
        decoder->isClick = true;
    } else if (decoder->count < KEY_NUMBERS) {
        int *number = &decoder->numbers[decoder->count];
        if (byte >= '0' && byte <= '9' && *number < NUMBER_LIMIT) {
            *number = *number * 10 + (byte - '0');
        }
        decoder->count += byte == ';';
    }
    return NONE;
}

// A byte that cannot go on with what was begun ends that, and counts itself.
static Key decode(KeyDecoder *decoder, unsigned char byte)
{
    KeyState state = decoder->state;
    bool printable = byte >= ' ' && byte < DEL;
    if ((state == AFTER_ESCAPE || state == AFTER_LONE_ESCAPE) &&
        (byte == '[' || byte == 'O')) {
        return enterState(decoder, byte == '[' ? IN_SEQUENCE : IN_KEYPAD);
    }
    if (state == AFTER_ESCAPE && byte == ESC) {
        return (Key){.kind = KEY_ESCAPE};
    }
    if (state == AFTER_ESCAPE && printable && strchr("]P_\\", byte)) {
        return enterState(decoder, byte == '\\' ? IN_TEXT : IN_REPLY);
    }
    if (state == IN_REPLY && (printable || byte == '\a')) {
        return enterState(decoder, printable ? IN_REPLY : IN_TEXT);
    }
    if ((state == IN_SEQUENCE || state == IN_KEYPAD) && printable) {
        return continueSequence(decoder, byte);
    }
    if (state == IN_FUNCTION_KEY && byte >= 'A' && byte <= 'E') {
        decoder->state = IN_TEXT;
        return (Key){.kind = KEY_OTHER};
    }
    if (state == IN_OLD_CLICK && byte >= OLD_CLICK_OFFSET) {
        decoder->numbers[decoder->count++] = byte - OLD_CLICK_OFFSET;
        decoder->state = decoder->count < KEY_NUMBERS ? IN_OLD_CLICK : IN_TEXT;
        return decoder->state == IN_TEXT ? click(decoder->numbers) : NONE;
    }
    if (byte >= RUNE_ASCII_END) {
        return continueCharacter(decoder, byte);
    }
    enterState(decoder, byte == ESC ? AFTER_ESCAPE : IN_TEXT);
    return byte == ESC ? NONE : plainKey(byte);
}

Key keysFeed(KeyDecoder *decoder, unsigned char byte)
{
    Key key = decode(decoder, byte);
    return decoder->pasting ? NONE : key;
}

Millis keysPatience(const KeyDecoder *decoder)
{
    return decoder->pasting                      ? PASTE_PATIENCE
           : decoder->state == IN_TEXT           ? -1
           : decoder->state == AFTER_ESCAPE      ? ESCAPE_PATIENCE
           : decoder->state == AFTER_LONE_ESCAPE ? LATE_SEQUENCE_PATIENCE
                                                 : SEQUENCE_PATIENCE;
}

Key keysSilence(KeyDecoder *decoder)
{
    bool escape = decoder->state == AFTER_ESCAPE;
    *decoder = (KeyDecoder){.state = escape ? AFTER_LONE_ESCAPE : IN_TEXT};
    return escape ? (Key){.kind = KEY_ESCAPE} : NONE;
}

bool keyIsArrow(Key key)
{
    return key.kind >= KEY_UP && key.kind <= KEY_LEFT;
}

bool keyIsOneOf(Key key, const char *characters)
{
    return key.kind == KEY_CHAR && strchr(characters, key.code) != NULL;
}
