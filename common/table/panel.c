#include "common/table/table.h"

enum { WIDEST = 72, NARROWEST = 58, PADDING = 2 };

typedef struct {
    const char *title, *body, *buttons;
    Painter backdrop;
    int scroll;
    bool scrolls;
} Panel;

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
    Panel *panel = subject;
    panel->backdrop.paint(panel->backdrop.subject, canvas);
    Rect whole = canvasWhole(canvas);
    // Of what is behind the panel, only the bottom bar can still be clicked.
    canvasSetTarget(canvas, (Rect){0, 0, whole.width, whole.height - 1},
                    NO_TARGET);

    int widest = smaller(WIDEST, whole.width);
    Size size = canvasWrapSize(canvas, widest - 2 * PADDING, panel->body);
    size.width = smaller(larger(size.width + 2 * PADDING, NARROWEST), widest);
    // Besides the body: two edges, the buttons, and a gap above them.
    size.height = smaller(size.height + 4, whole.height);
    Rect box = rectCentre(whole, size);
    Rect body = {box.x + PADDING, box.y + 1, box.width - 2 * PADDING,
                 box.height - 3};
    canvasBox(canvas, box, (Style){GOLD, SHADE, false});
    canvasText(canvas, box, ALIGN_CENTRE, BAR_TITLE,
               FORMATTED(" %s ", panel->title));
    panel->scrolls =
        panelPaintText(canvas, body, BAR_TEXT, panel->body, &panel->scroll);
    canvasButtons(canvas, rectRow(box, -2), panel->buttons);
}

Key panelShow(Screen *screen, const char *title, const char *body,
              const char *buttons)
{
    Panel panel = {title, body, buttons, .backdrop = screen->painter};
    Key key;
    do {
        key = screenKey(screen, (Painter){paint, &panel});
        panel.scroll += key.kind == KEY_DOWN ? 1 : -1;
    } while (panel.scrolls && (key.kind == KEY_DOWN || key.kind == KEY_UP));
    screen->painter = panel.backdrop;
    return key;
}

void panelTell(Screen *screen, const char *title, const char *body)
{
    panelShow(screen, title, body, "x or any key closes this");
}

bool panelConfirm(Screen *screen, const char *title, const char *body,
                  int again)
{
    Key key = panelShow(screen, title, body, "y yes|n no");
    return key.kind == KEY_CHAR && (key.code == 'y' || key.code == again);
}
