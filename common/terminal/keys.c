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
        decoder->state = last == 'M' ? IN_OLD_CLICK : IN_FUNCTION_KEY;
        return NONE;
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

static void enterState(KeyDecoder *decoder, KeyState state)
{
    *decoder = (KeyDecoder){state, .pasting = decoder->pasting};
}

// A byte that cannot go on with what was begun ends that, and counts itself.
static Key decode(KeyDecoder *decoder, unsigned char byte)
{
    bool printable = byte >= ' ' && byte < DEL;
    switch (decoder->state) {
    case AFTER_ESCAPE:
    case AFTER_LONE_ESCAPE:
        if (byte == '[' || byte == 'O') {
            enterState(decoder, byte == '[' ? IN_SEQUENCE : IN_KEYPAD);
            return NONE;
        }
        if (decoder->state == AFTER_ESCAPE && byte == ESC) {
            return (Key){.kind = KEY_ESCAPE};
        }
        if (decoder->state == AFTER_ESCAPE && printable &&
            strchr("]P_\\", byte)) {
            enterState(decoder, byte == '\\' ? IN_TEXT : IN_REPLY);
            return NONE;
        }
        break;
    case IN_REPLY:
        if (printable || byte == '\a') {
            decoder->state = printable ? IN_REPLY : IN_TEXT;
            return NONE;
        }
        break;
    case IN_CHARACTER:
        if (byte >= RUNE_ASCII_END) {
            return continueCharacter(decoder, byte);
        }
        break;
    case IN_SEQUENCE:
    case IN_KEYPAD:
        if (printable) {
            return continueSequence(decoder, byte);
        }
        break;
    case IN_FUNCTION_KEY:
        if (byte >= 'A' && byte <= 'E') {
            decoder->state = IN_TEXT;
            return (Key){.kind = KEY_OTHER};
        }
        break;
    case IN_OLD_CLICK:
        if (byte >= OLD_CLICK_OFFSET) {
            decoder->numbers[decoder->count++] = byte - OLD_CLICK_OFFSET;
            decoder->state =
                decoder->count < KEY_NUMBERS ? IN_OLD_CLICK : IN_TEXT;
            return decoder->state == IN_TEXT ? click(decoder->numbers) : NONE;
        }
        break;
    case IN_TEXT:
        break;
    }
    if (byte >= RUNE_ASCII_END) {
        enterState(decoder, IN_CHARACTER);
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
    if (decoder->pasting) {
        return PASTE_PATIENCE;
    }
    switch (decoder->state) {
    case IN_TEXT:
        return -1;
    case AFTER_ESCAPE:
        return ESCAPE_PATIENCE;
    case AFTER_LONE_ESCAPE:
        return LATE_SEQUENCE_PATIENCE;
    default:
        return SEQUENCE_PATIENCE;
    }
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
