#include "common/terminal/keys.h"

#include <string.h>

enum {
    ESC = 0x1B,
    DEL = 0x7F,
    PASTE_START = 200,
    PASTE_END = 201,
    NUMBER_LIMIT = 100000,
    OLD_CLICK_OFFSET = 32,
    CLICK_MODIFIERS = 4 | 8 | 16, // Shift, Alt and Ctrl
    ESCAPE_PATIENCE = 100,
    PASTE_PATIENCE = 2000
};

static const Key NONE = {.kind = KEY_NONE};

static Key plainKey(unsigned char byte)
{
    if (byte == '\r' || byte == '\n' || byte == ' ') {
        return (Key){.kind = KEY_ENTER, .code = byte};
    }
    if (byte == DEL || byte == '\b') {
        return (Key){.kind = KEY_ESCAPE};
    }
    if (byte > ' ' && byte < DEL) {
        bool upper = byte >= 'A' && byte <= 'Z';
        return (Key){.kind = KEY_CHAR, .code = upper ? byte - 'A' + 'a' : byte};
    }
    bool continuesCharacter = (byte & 0xC0) == 0x80;
    return continuesCharacter ? NONE : (Key){.kind = KEY_OTHER};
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
    decoder->state = IN_TEXT;
    if (decoder->isClick) {
        return last == 'M' ? click(decoder->numbers) : NONE; // 'm' is a release
    }
    if (last == '~' && (first == PASTE_START || first == PASTE_END)) {
        decoder->pasting = first == PASTE_START;
        return NONE;
    }
    if (bare && (last == 'M' || last == '[')) {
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
    if (byte < ' ' || byte >= '@') {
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

static Key decode(KeyDecoder *decoder, unsigned char byte)
{
    if (byte == ESC) {
        decoder->state = AFTER_ESCAPE;
        return NONE;
    }
    switch (decoder->state) {
    case AFTER_ESCAPE:
    case AFTER_LONE_ESCAPE:
        if (byte == '[' || byte == 'O') {
            *decoder = (KeyDecoder){IN_SEQUENCE, .pasting = decoder->pasting};
            return NONE;
        }
        break;
    case IN_SEQUENCE:
        return continueSequence(decoder, byte);
    case IN_FUNCTION_KEY:
        decoder->state = IN_TEXT;
        return (Key){.kind = KEY_OTHER};
    case IN_OLD_CLICK:
        decoder->numbers[decoder->count++] = byte - OLD_CLICK_OFFSET;
        if (decoder->count < KEY_NUMBERS) {
            return NONE;
        }
        decoder->state = IN_TEXT;
        return click(decoder->numbers);
    case IN_TEXT:
        break;
    }
    decoder->state = IN_TEXT;
    return plainKey(byte);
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
    return decoder->state == AFTER_ESCAPE ? ESCAPE_PATIENCE : -1;
}

Key keysSilence(KeyDecoder *decoder)
{
    decoder->pasting = false;
    if (decoder->state != AFTER_ESCAPE) {
        return NONE;
    }
    decoder->state = AFTER_LONE_ESCAPE;
    return (Key){.kind = KEY_ESCAPE};
}

bool keyIsArrow(Key key)
{
    return key.kind >= KEY_UP && key.kind <= KEY_LEFT;
}

bool keyIsOneOf(Key key, const char *characters)
{
    return key.kind == KEY_CHAR && strchr(characters, key.code) != NULL;
}
