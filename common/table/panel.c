#include "common/table/table.h"

#include "common/base/number.h"

enum { PANEL_WIDTH = 72, NARROW_WIDTH = 58, PADDING = 2 };

typedef struct {
    Panel panel;
    Painter backdrop;
    int scroll;
    bool scrolls;
} Shown;

static Rect centred(const Canvas *canvas, int width, int height)
{
    Size size = {smaller(width, canvas->size.width),
                 smaller(height, canvas->size.height)};
    return rectCentre(canvasWhole(canvas), size);
}

static int countLines(Canvas *canvas, Rect box, const char *body)
{
    Rect measure = {0, 0, box.width - 2 * PADDING, 0};
    return canvasWrap(canvas, measure, ALIGN_LEFT, (Style){0}, body, 0);
}

static void paint(void *subject, Canvas *canvas)
{
    Shown *shown = subject;
    const Panel *panel = &shown->panel;
    const Style text = {CHALK, SHADE, false};
    const Style edge = {GOLD, SHADE, false};
    shown->backdrop.paint(shown->backdrop.subject, canvas);
    Rect covered = canvasWhole(canvas);
    covered.height--; // a click on the bottom bar is still its key
    canvasSetTarget(canvas, covered, NO_TARGET);

    Rect box = centred(canvas, NARROW_WIDTH, 0);
    Rect wide = centred(canvas, PANEL_WIDTH, 0);
    if (countLines(canvas, box, panel->body) >
        countLines(canvas, wide, panel->body) + 1) {
        box = wide;
    }
    // Besides the body: two edges, the buttons, and a gap above them.
    int lines = countLines(canvas, box, panel->body);
    box = centred(canvas, box.width, lines + 4);
    Rect body = {box.x + PADDING, box.y + 1, box.width - 2 * PADDING,
                 box.height - 4};
    int hidden = lines - body.height;
    shown->scrolls = hidden > 0;
    shown->scroll = smaller(shown->scroll, hidden);

    StrBuf title = {0};
    strbufPrintf(&title, " %s ", panel->title);
    canvasFill(canvas, box, text, " ");
    canvasBox(canvas, box, edge);
    canvasText(canvas, rectRow(body, -body.height - 1), ALIGN_CENTRE,
               (Style){GOLD, SHADE, true}, title.data);
    strbufFree(&title);
    canvasWrap(canvas, body, ALIGN_LEFT, text, panel->body, shown->scroll);
    if (shown->scrolls) {
        canvasText(canvas, rectRow(body, body.height), ALIGN_RIGHT, edge,
                   shown->scroll < hidden ? "(down for more)"
                                          : "(up for more)");
    }
    canvasButtons(canvas, rectRow(box, -2), SHADE, panel->buttons);
}

Key panelShow(Screen *screen, Painter backdrop, Panel panel)
{
    Shown shown = {.panel = panel, .backdrop = backdrop};
    for (;;) {
        Key key = screenKey(screen, (Painter){paint, &shown});
        if (shown.scrolls && key.kind == KEY_DOWN) {
            shown.scroll++;
        } else if (shown.scrolls && key.kind == KEY_UP) {
            shown.scroll -= shown.scroll > 0;
        } else if (key.kind == KEY_STOP || panel.answers == NULL ||
                   keyIsOneOf(key, panel.answers)) {
            return key;
        }
    }
}

void panelTell(Screen *screen, Painter backdrop, const char *title,
               const char *body)
{
    panelShow(screen, backdrop,
              (Panel){title, body, "x or any key closes this", NULL});
}

bool panelConfirm(Screen *screen, Painter backdrop, const char *title,
                  const char *body, int again)
{
    Key key =
        panelShow(screen, backdrop, (Panel){title, body, "y yes|n no", NULL});
    return key.kind == KEY_CHAR && (key.code == 'y' || key.code == again);
}
