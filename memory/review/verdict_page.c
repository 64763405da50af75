#include "memory/review/review_private.h"

enum {
    MISTAKE_KEYS = 9, // the digits
    MAX_LIST_WIDTH = 78,
    KEY_WIDTH = 3,
    NUM_GAPS = 4,
    MAX_GRAPH_ROWS = 22
};

// Lists as many whole mistakes as fit, each after its key. Returns the rows
// that they take, and only measures unless it is asked to draw.
static int paintMistakes(const Analysis *analysis, Canvas *canvas, Rect room,
                         bool draws)
{
    int most = analysis->hasChances ? NUM_COSTLIEST : MISTAKE_KEYS;
    int width = clamp(room.width, 0, MAX_LIST_WIDTH);
    Rect list = {room.x + (room.width - width) / 2 + KEY_WIDTH, room.y,
                 width - KEY_WIDTH, room.height};
    bool fits = true;
    for (int i = 0; i < clamp(analysis->numListed, 0, most) && fits; i++) {
        StrBuf text = {0};
        sayMistake(analysis, &analysis->mistakes[i], &text);
        int rows = pageLinesOf(canvas, list, text.data);
        fits = rows <= list.height;
        Rect item = rectTakeRows(&list, fits ? rows : 0);
        if (fits && draws) {
            const char digit[] = {(char)('1' + i), '\0'};
            canvasWrap(canvas, item, ALIGN_LEFT, PLAIN_TEXT, text.data, 0);
            item.x -= KEY_WIDTH;
            item.width += KEY_WIDTH;
            canvasText(canvas, item, ALIGN_LEFT, GOLD_TEXT, digit);
            canvasSetTarget(canvas, item, digit[0]);
        }
        strbufFree(&text);
    }
    return room.height - list.height;
}

// Adds how many pairs each player forgot, for those who forgot any. Alone, the
// verdict has said it.
static void countForgotten(const Analysis *analysis, StrBuf *out)
{
    int numPlayers = analysis->result.numSeats;
    strbufAppend(out, "");
    for (int seat = 0; seat < numPlayers && numPlayers > 1; seat++) {
        if (analysis->accounts[seat].forgetfulTurns > 0) {
            strbufPrintf(out, "%s%s", out->length > 0 ? " " : "",
                         subjectName(analysis, seat, STARTING));
            sayForgot(analysis, seat, out);
            strbufAppend(out, ".");
        }
    }
}

// Rows go first to the verdict, and then to the smallest graph. The counts, the
// mistakes and the gaps take what they need, and the graph grows into the rest.
void verdictPagePaint(const Analysis *analysis, Canvas *canvas, Rect room)
{
    StrBuf verdict = {0};
    StrBuf counts = {0};
    verdictWrite(analysis, &verdict);
    countForgotten(analysis, &counts);
    bool hasGraph = analysis->hasChances;
    Rect rest = room;
    int verdictRows =
        rectTakeRows(&rest, pageLinesOf(canvas, room, verdict.data)).height;
    int graphRows =
        rectTakeRows(&rest, hasGraph ? 2 * MIN_GRAPH_ROWS : 0).height;
    int countRows =
        rectTakeRows(&rest, pageLinesOf(canvas, room, counts.data)).height;
    int listRows =
        rectTakeRows(&rest, paintMistakes(analysis, canvas, rest, false))
            .height;
    int gap = rest.height >= NUM_GAPS;
    rectTakeRows(&rest, gap * NUM_GAPS);
    if (hasGraph) { // an even height, with the marks, gives it a middle row
        int more = clamp(rest.height, 0, MAX_GRAPH_ROWS - graphRows) / 2 * 2;
        graphRows += rectTakeRows(&rest, more).height;
    }

    rectTakeRows(&room, gap + rest.height / 2);
    canvasWrap(canvas, rectTakeRows(&room, verdictRows), ALIGN_CENTRE,
               STRONG_TEXT, verdict.data, 0);
    rectTakeRows(&room, gap);
    if (graphRows >= MIN_GRAPH_ROWS) {
        graphPaint(canvas, rectTakeRows(&room, graphRows), analysis,
                   VERDICT_PAGE);
        rectTakeRows(&room, gap);
    }
    paintMistakes(analysis, canvas, rectTakeRows(&room, listRows), true);
    rectTakeRows(&room, gap);
    canvasWrap(canvas, rectTakeRows(&room, countRows), ALIGN_CENTRE, QUIET_TEXT,
               counts.data, 0);
    strbufFree(&counts);
    strbufFree(&verdict);
}
