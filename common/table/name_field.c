#include "common/table/name_field.h"

#include <string.h>

bool nameFieldEdit(char draft[NAME_SIZE], Key key)
{
    size_t length = strlen(draft);
    if (key.kind == KEY_ESCAPE && key.code == '\b') {
        while (length > 0 && (draft[--length] & 0xC0) == 0x80) {
            // back over the later bytes of a character, to its first
        }
        draft[length] = '\0';
        return true;
    }
    if (key.typed != 0 && length + UTF8_MAX < NAME_SIZE) {
        draft[length + utf8Put(draft + length, key.typed)] = '\0';
        if (!isName(draft) || draft[0] == ' ') {
            draft[length] = '\0';
        }
    }
    if (key.typed != 0 || key.kind == KEY_OTHER) {
        return true;
    }
    while (length > 0 && draft[length - 1] == ' ') {
        draft[--length] = '\0';
    }
    return false;
}

void nameFieldPaint(Canvas *canvas, Rect room, Style style, const char *draft)
{
    while (canvasMeasure(canvas, draft) >= room.width) {
        utf8Next(&draft);
    }
    room.x += canvasText(canvas, room, ALIGN_LEFT, style, draft);
    canvasText(canvas, room, ALIGN_LEFT, style, "_");
}
