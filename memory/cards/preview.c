#include "memory/cards/reading.h"

#include "common/base/number.h"

#define BUTTONS "p or Enter play|h heading|o menu|q quit"
#define ADVICE                                                                 \
    " To change the back, press a column's number or click it. Press again "   \
    "to make it the front."

enum { MARGIN = 9, NARROWEST = 11, WIDEST = 30, LEAST_ROWS = 4 };

typedef struct {
    CardList list;
    const Frame *frame;
} Preview;

static void paintColumn(const CardList *list, int column, Canvas *canvas,
                        Rect area)
{
    bool isFront = column == list->columns[SIDE_FRONT];
    bool isChosen = isFront || column == list->columns[SIDE_BACK];
    Style card = {BLACK, isFront ? WHITE : PEACH, false};
    const char *side = isFront ? "FRONT" : "BACK";
    Rect whole = area;
    canvasText(canvas, rectTakeRows(&area, 1), ALIGN_LEFT,
               (Style){GOLD, FELT, isChosen},
               FORMATTED("%d %s", column + 1, isChosen ? side : ""));
    int i = list->heading ? (int)(list->heading - list->rows) : list->start;
    for (; i < list->numRows && area.height > 0; i++) {
        const ListRow *row = &list->rows[i];
        Style style = isChosen && row->fault == FAULT_NONE ? card : QUIET_TEXT;
        Rect cell = rectTakeRows(&area, 1);
        canvasFill(canvas, cell, style, " ");
        canvasText(canvas, cell, ALIGN_LEFT, style, cellOf(row, column));
        if (row->fault != FAULT_NONE) {
            canvasText(canvas, (Rect){0, cell.y, MARGIN - 1, 1}, ALIGN_RIGHT,
                       (Style){GOLD, FELT, false},
                       row->fault == FAULT_HEADING ? "heading" : "left out");
        }
    }
    canvasSetTarget(canvas, whole, FIRST_TARGET + column);
}

// If the columns do not all fit, the last ones that are not chosen are hidden.
static void paintColumns(const CardList *list, Canvas *canvas, Rect area)
{
    const int *columns = list->columns;
    Bits shown = bit(columns[SIDE_FRONT]) | bit(columns[SIDE_BACK]);
    int room = area.width - MARGIN;
    for (Bits rest = list->used;
         rest != 0 && bitsCount(shown) < room / NARROWEST;
         rest = bitsRest(rest)) {
        shown |= bitsLowest(rest);
    }
    Rect column = {MARGIN, area.y, smaller(room / bitsCount(shown), WIDEST) - 1,
                   area.height};
    for (; shown != 0; shown = bitsRest(shown)) {
        paintColumn(list, bitsFirst(shown), canvas, column);
        column.x += column.width + 1;
    }
    canvasSetTarget(canvas, (Rect){0, area.y + 1, MARGIN, 1}, 'h');
}

static void paint(void *subject, Canvas *canvas)
{
    const Preview *preview = subject;
    const CardList *list = &preview->list;
    Rect area = framePaint(preview->frame, canvas, BUTTONS);
    StrBuf text = {0};
    strbufAppend(&text, list->problem.text);
    if (!errorIsSet(&list->problem)) {
        strbufPrintf(&text, "%s has %d pairs in %d columns.",
                     listTitle(list->options), list->set.count,
                     bitsCount(list->used));
        reportFaults(list, &text);
    }
    strbufAppend(&text, list->heading != NULL
                            ? " If the heading is really a pair, press h."
                            : " If the first row is a heading, press h.");
    strbufAppend(&text, bitsCount(list->used) > 2 ? ADVICE : "");
    Rect words = {1, area.y, area.width - 2, area.height - LEAST_ROWS};
    int lines =
        canvasWrap(canvas, words, ALIGN_LEFT, STRONG_TEXT, text.data, 0);
    rectTakeRows(&area, smaller(lines + 1, words.height));
    paintColumns(list, canvas, area);
    strbufFree(&text);
}

// The column that a key asks for, or ROW_CELLS. The arrows move the back.
static int columnFor(Key key, const CardList *list)
{
    Bits free = list->used & ~bit(list->columns[SIDE_FRONT]);
    int step = (key.kind == KEY_RIGHT) - (key.kind == KEY_LEFT);
    for (int i = 1; i < ROW_CELLS && step != 0; i++) {
        int column =
            (list->columns[SIDE_BACK] + ROW_CELLS + i * step) % ROW_CELLS;
        if (bitsHave(free, column)) {
            return column;
        }
    }
    int digit = keyIsOneOf(key, "123456789") ? key.code - '1' : ROW_CELLS;
    return key.kind == KEY_TARGET ? key.code : digit;
}

// Writes what the key changes into the options, and reads the list again.
static void change(CardList *list, Options *options, Key key)
{
    int front = list->columns[SIDE_FRONT];
    int back = list->columns[SIDE_BACK];
    int column = columnFor(key, list);
    if (column == front || column == back) {
        back = front;
        front = list->columns[SIDE_BACK];
    } else if (bitsHave(list->used, column)) {
        back = column;
    } else if (!keyIsOneOf(key, "h")) {
        return;
    }
    OptionValue *of = options->of;
    snprintf(of[OPT_COLUMNS].name, TEXT_SIZE, "%d,%d", front + 1, back + 1);
    of[OPT_HEADER].number = (list->heading != NULL) != keyIsOneOf(key, "h");
    of[OPT_NO_HEADER].number = !of[OPT_HEADER].number;
    cardListFree(list);
    *list = cardListRead(options);
}

Next previewList(Options *options, Table *table)
{
    bool isAsked = options->of[OPT_CHECK].number;
    options->of[OPT_CHECK] = (OptionValue){0};
    if (options->of[OPT_CARDS].number != CARDS_FILE) {
        return NEXT_GO_ON;
    }
    long leftOut = lastListApply(options);
    Preview preview = {cardListRead(options), &table->frame};
    CardList *list = &preview.list;
    // A problem is left for the deal to report, unless other columns may help.
    bool shows = errorIsSet(&list->problem)
                     ? bitsCount(list->used) > NUM_OF_SIDES
                     : isAsked || list->leftOut != leftOut;
    Next next = NEXT_GO_ON;
    while (shows && next == NEXT_GO_ON) {
        Key key = screenKey(&table->screen, (Painter){paint, &preview});
        if (key.kind == KEY_STOP || keyIsOneOf(key, "q")) {
            next = NEXT_QUIT;
        } else if (key.kind == KEY_ESCAPE || keyIsOneOf(key, "o")) {
            next = NEXT_MENU;
        } else if (key.kind != KEY_ENTER && !keyIsOneOf(key, "p")) {
            change(list, options, key);
        } else if (!errorIsSet(&list->problem)) {
            lastListKeep(options, list->leftOut);
            shows = false;
        }
    }
    cardListFree(list);
    return next;
}
