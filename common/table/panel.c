#include "common/table/table.h"

#include "common/base/number.h"

enum { PANEL_WIDTH = 72, NARROW_WIDTH = 58, PADDING = 2 };

typedef struct {
    Panel panel;
    Painter backdrop;
    int scroll;
    bool scrolls;
} Shown;

bool panelPaintText(Canvas *canvas, Rect room, Style style, const char *text,
                    int *scroll)
{
    Rect last = rectRow(room, -1);
    room.height--;
    int hidden = canvasWrapSize(canvas, room.width, text).height - room.height;
    *scroll = larger(0, smaller(*scroll, hidden));
    canvasWrap(canvas, room, ALIGN_LEFT, style, text, *scroll);
    if (hidden > 0) {
        canvasText(canvas, last, ALIGN_RIGHT, (Style){GOLD, style.paper, false},
                   *scroll < hidden ? "(down for more)" : "(up for more)");
    }
    return hidden > 0;
}

static void paint(void *subject, Canvas *canvas)
{
    Shown *shown = subject;
    const Panel *panel = &shown->panel;
    const Style text = {CHALK, SHADE, false};
    shown->backdrop.paint(shown->backdrop.subject, canvas);
    Rect covered = canvasWhole(canvas);
    covered.height--; // a click on the bottom bar is still its key
    canvasSetTarget(canvas, covered, NO_TARGET);

    // The box is wide only if that saves more than one line.
    int narrow = smaller(NARROW_WIDTH, canvas->size.width) - 2 * PADDING;
    int wide = smaller(PANEL_WIDTH, canvas->size.width) - 2 * PADDING;
    int lines = canvasWrapSize(canvas, narrow, panel->body).height;
    int fewer = canvasWrapSize(canvas, wide, panel->body).height;
    Size size = lines > fewer + 1 ? (Size){wide, fewer} : (Size){narrow, lines};
    // Besides the body: two edges, the buttons, and a gap above them.
    size = (Size){size.width + 2 * PADDING,
                  smaller(size.height + 4, canvas->size.height)};
    Rect box = rectCentre(canvasWhole(canvas), size);
    Rect body = {box.x + PADDING, box.y + 1, box.width - 2 * PADDING,
                 box.height - 3};
    StrBuf title = {0};
    strbufPrintf(&title, " %s ", panel->title);
    canvasFill(canvas, box, text, " ");
    canvasBox(canvas, box, (Style){GOLD, SHADE, false});
    canvasText(canvas, rectRow(body, -body.height - 1), ALIGN_CENTRE,
               (Style){GOLD, SHADE, true}, title.data);
    strbufFree(&title);
    shown->scrolls =
        panelPaintText(canvas, body, text, panel->body, &shown->scroll);
    canvasButtons(canvas, rectRow(box, -2), SHADE, panel->buttons);
}

Key panelShow(Screen *screen, Painter backdrop, Panel panel)
{
    Shown shown = {.panel = panel, .backdrop = backdrop};
    for (;;) {
        Key key = screenKey(screen, (Painter){paint, &shown});
        if (shown.scrolls && (key.kind == KEY_DOWN || key.kind == KEY_UP)) {
            shown.scroll += key.kind == KEY_DOWN ? 1 : -1;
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
