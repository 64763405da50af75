// The end of a game: what the table shows, and what it asks.
#include "common/base/number.h"
#include "common/table/table_private.h"

typedef struct {
    const Table *table;
    EndingPainter *paint;
    const void *subject;
    int scroll;
} Ending;

Next tableResult(Table *table, const char *title, const char *body)
{
    char buttons[MESSAGE_SIZE];
    table->scene.keys = ""; // so that it claims no command's key
    tableListButtons(table, "", ttySize().width, buttons);
    table->message[0] = '\0';
    Panel panel = {title, body, buttons, tableLeavingKeys(table)};
    return tableNextFor(
        panelShow(&table->screen, (Painter){tablePaint, table}, panel));
}

static void paintEnding(void *subject, Canvas *canvas)
{
    Ending *ending = subject;
    Rect room = tablePaintBars(ending->table, canvas, "v review|");
    int hidden = ending->paint(ending->subject, canvas, room, ending->scroll);
    ending->scroll = smaller(ending->scroll, hidden);
}

Next tableEnding(Table *table, EndingPainter *paint, const void *subject)
{
    Ending ending = {table, paint, subject, 0};
    for (;;) {
        Key key = screenKey(&table->screen, (Painter){paintEnding, &ending});
        if (keyIsOneOf(key, "v")) {
            return NEXT_GO_ON;
        }
        if (key.kind == KEY_STOP || keyIsOneOf(key, tableLeavingKeys(table))) {
            return tableNextFor(key);
        }
        ending.scroll += key.kind == KEY_DOWN;
        ending.scroll -= key.kind == KEY_UP && ending.scroll > 0;
    }
}
