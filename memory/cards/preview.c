#include "memory/cards/reading.h"

#include "common/base/number.h"
#include "memory/last_list.h"

#define BUTTONS "p or Enter play|h heading|o menu|q quit"
#define ADVICE                                                                 \
    " To change the back, press a column's number or click it. Press again "   \
    "to make it the front."

enum { MARGIN = 9, NARROWEST = 11, WIDEST = 30, LEAST_ROWS = 4 };

typedef struct {
    CardList *list;
    const Frame *frame;
} Preview;

static void paintColumn(const CardList *list, size_t column, Canvas *canvas,
                        Rect area)
{
    const Layout *layout = &list->layout;
    bool isFront = column == layout->columns[SIDE_FRONT];
    bool isChosen = isFront || column == layout->columns[SIDE_BACK];
    Style faint = {FAINT, FELT, false};
    Style card = {BLACK, isFront ? WHITE : PEACH, false};
    char label[NARROWEST + 1];
    snprintf(label, sizeof label, "%d %s", (int)column + 1,
             isFront    ? "FRONT"
             : isChosen ? "BACK"
                        : "");
    Rect whole = area;
    canvasText(canvas, rectTakeRows(&area, 1), ALIGN_LEFT,
               (Style){GOLD, FELT, isChosen}, label);
    size_t i = layout->start - (layout->heading != NULL);
    for (; i < list->sheet.count && area.height > 0; i++) {
        const ListRow *row = &list->sheet.head[i];
        RowFault fault = list->faults[row->line];
        Style style = isChosen && fault == FAULT_NONE ? card : faint;
        Rect cell = rectTakeRows(&area, 1);
        canvasFill(canvas, cell, style, " ");
        canvasText(canvas, cell, ALIGN_LEFT, style, rowCell(&row->row, column));
        canvasText(canvas, (Rect){0, cell.y, MARGIN - 1, 1}, ALIGN_RIGHT,
                   (Style){GOLD, FELT, false},
                   fault == FAULT_NONE      ? ""
                   : fault == FAULT_HEADING ? "heading"
                                            : "left out");
    }
    canvasSetTarget(canvas, whole, FIRST_TARGET + (int)column);
}

// If the columns do not all fit, the last ones that are not chosen are hidden.
static void paintColumns(const CardList *list, Canvas *canvas, Rect area)
{
    const size_t *columns = list->layout.columns;
    Bits chosen = bit((int)columns[SIDE_FRONT]) | bit((int)columns[SIDE_BACK]);
    Bits others = list->layout.used & ~chosen;
    int room = area.width - MARGIN;
    int count = smaller(bitsCount(chosen | others), room / NARROWEST);
    Bits shown = chosen;
    for (; bitsCount(shown) < count; others = bitsRest(others)) {
        shown |= bit(bitsFirst(others));
    }
    Rect column = {MARGIN, area.y, smaller(room / count, WIDEST) - 1,
                   area.height};
    for (; shown != 0; shown = bitsRest(shown)) {
        paintColumn(list, (size_t)bitsFirst(shown), canvas, column);
        column.x += column.width + 1;
    }
    canvasSetTarget(canvas, (Rect){0, area.y + 1, MARGIN, 1}, 'h');
}

static void paint(void *subject, Canvas *canvas)
{
    const Preview *preview = subject;
    const CardList *list = preview->list;
    Rect area = framePaint(preview->frame, canvas, BUTTONS);
    StrBuf text = {0};
    if (errorIsSet(&list->problem)) {
        strbufAppend(&text, list->problem.text);
    } else {
        strbufPrintf(&text, "%s has %d pairs in %d columns.",
                     listTitle(list->options), list->set.count,
                     bitsCount(list->layout.used));
        reportFaults(list, &text);
    }
    strbufAppend(&text, list->layout.heading != NULL
                            ? " If the heading is really a pair, press h."
                            : " If the first row is a heading, press h.");
    strbufAppend(&text, bitsCount(list->layout.used) > 2 ? ADVICE : "");
    Style style = {CHALK, FELT, true};
    Rect words = {1, area.y, area.width - 2, area.height - LEAST_ROWS};
    int lines = canvasWrap(canvas, words, ALIGN_LEFT, style, text.data, 0);
    rectTakeRows(&area, smaller(lines + 1, words.height));
    paintColumns(list, canvas, area);
    strbufFree(&text);
}

// The column that a key asks for. The arrows go to the next one that is free.
static int columnFor(Key key, const Layout *layout)
{
    if (key.kind != KEY_LEFT && key.kind != KEY_RIGHT) {
        return key.kind == KEY_TARGET         ? key.code
               : keyIsOneOf(key, "123456789") ? key.code - '1'
                                              : ROW_CELLS;
    }
    Bits free = layout->used & ~bit((int)layout->columns[SIDE_FRONT]);
    int column = (int)layout->columns[SIDE_BACK];
    do {
        column += key.kind == KEY_RIGHT ? 1 : ROW_CELLS - 1;
        column %= ROW_CELLS;
    } while (free != 0 && !bitsHave(free, column));
    return column == (int)layout->columns[SIDE_BACK] ? ROW_CELLS : column;
}

// Writes what the key changes into the options. Returns false if it is nothing.
static bool change(Options *options, const Layout *layout, Key key)
{
    OptionValue *of = options->of;
    int front = (int)layout->columns[SIDE_FRONT];
    int back = (int)layout->columns[SIDE_BACK];
    int column = columnFor(key, layout);
    bool hasHeading = (layout->heading != NULL) != keyIsOneOf(key, "h");
    if (column == front || column == back) {
        back = front;
        front = (int)layout->columns[SIDE_BACK];
    } else if (bitsHave(layout->used, column)) {
        back = column;
    } else if (!keyIsOneOf(key, "h")) {
        return false;
    }
    snprintf(of[OPT_COLUMNS].name, TEXT_SIZE, "%d,%d", front + 1, back + 1);
    of[OPT_HEADER].number = hasHeading;
    of[OPT_NO_HEADER].number = !hasHeading;
    return true;
}

static Next choose(Preview *preview, Options *options, Table *table)
{
    while (preview->list !=
           NULL) { // or the file has gone, as the deal will say
        Key key = screenKey(&table->screen, (Painter){paint, preview});
        if (key.kind == KEY_STOP || keyIsOneOf(key, "q")) {
            return NEXT_QUIT;
        }
        if (key.kind == KEY_ESCAPE || keyIsOneOf(key, "o")) {
            return NEXT_MENU;
        }
        if ((key.kind == KEY_ENTER || keyIsOneOf(key, "p")) &&
            !errorIsSet(&preview->list->problem)) {
            lastListKeep(options, preview->list->leftOut);
            break;
        }
        if (change(options, &preview->list->layout, key)) {
            cardListFree(preview->list);
            preview->list = cardListRead(options, &(Error){0});
        }
    }
    return NEXT_GO_ON;
}

Next previewList(Options *options, Table *table)
{
    bool isAsked = options->of[OPT_CHECK].number;
    options->of[OPT_CHECK] = (OptionValue){0};
    if (options->of[OPT_CARDS].number != CARDS_FILE) {
        return NEXT_GO_ON;
    }
    long leftOut = lastListApply(options);
    CardList *list = cardListRead(options, &(Error){0});
    Preview preview = {list, &table->frame};
    // A problem is left for the deal to report, unless other columns may help.
    bool shows = list != NULL && (errorIsSet(&list->problem)
                                      ? bitsCount(list->layout.used) > 2
                                      : isAsked || list->leftOut != leftOut);
    Next next = shows ? choose(&preview, options, table) : NEXT_GO_ON;
    cardListFree(preview.list);
    return next;
}
